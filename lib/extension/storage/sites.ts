import { asRecord } from './format';
import { type Change, loadRecord } from './records';
import { SiteSchema, type SiteSettings, soundValues } from './schemas';

export async function loadSites(): Promise<Map<string, SiteSettings>> {
  const hosts = Object.entries(asRecord((await loadRecord('sites')).hosts));
  return new Map(hosts.map(([host, settings]) => [host, soundValues(SiteSchema, settings)]));
}

/** Replaces the settings of these hosts. Empty settings forget a host. */
export function changeSites(changes: [host: string, settings: SiteSettings][]): Change {
  return {
    sites(record) {
      const hosts = new Map(Object.entries(asRecord(record.hosts)));
      for (const [host, settings] of changes) {
        const newer = Object.entries(asRecord(hosts.get(host))).filter(([key]) => !(key in SiteSchema.entries));
        if (Object.keys(settings).length === 0) hosts.delete(host);
        else hosts.set(host, { ...Object.fromEntries(newer), ...settings });
      }
      return { ...record, hosts: Object.fromEntries(hosts) };
    },
  };
}

export const FORGET_SITES: Change = { sites: (record) => ({ ...record, hosts: {} }) };

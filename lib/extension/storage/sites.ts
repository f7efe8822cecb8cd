import { OPAQUE, parseHost } from '../addresses';
import { asRecord, type Change } from './format';
import { loadRecord } from './load-record';
import { commit } from './records';
import { SiteSchema, type SiteSettings, soundValues } from './schemas';
import { loadPrivateSites, savePrivateSite } from './session/private-sites';
import type { Learner } from './session/recent';

export async function loadStoredSites(): Promise<Map<string, SiteSettings>> {
  const hosts = Object.entries(asRecord((await loadRecord('sites')).hosts));
  return new Map(hosts.map(([host, settings]) => [host, soundValues(SiteSchema, settings)]));
}

/** A private window has the stored settings too, under those that were made in private. */
export async function loadSites(incognito: boolean): Promise<Map<string, SiteSettings>> {
  return new Map([...(await loadStoredSites()), ...(incognito ? await loadPrivateSites() : [])]);
}

/** Replaces the settings of a frame's host. Those of a private window never reach the disk. */
export async function saveSite({ origin, incognito }: Learner, settings: SiteSettings): Promise<void> {
  if (origin === OPAQUE) throw new Error('A sandboxed frame has no settings');
  const host = parseHost(origin);
  await (incognito ? savePrivateSite(host, settings) : commit(changeSites([[host, settings]])));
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

import browser from 'webextension-polyfill';
import { stamp } from './preferences';
import { asRecord, SiteSchema, type SiteSettings, soundValues } from './schemas';

// Which sites a person uses is theirs to keep, so this stays on the device and out of sync.
const KEY = 'sites';

async function stored(): Promise<Record<string, unknown>> {
  return asRecord((await browser.storage.local.get(KEY))[KEY]);
}

export async function loadSites(): Promise<Map<string, SiteSettings>> {
  const hosts = Object.entries(asRecord((await stored()).hosts));
  return new Map(hosts.map(([host, settings]) => [host, soundValues(SiteSchema, settings)]));
}

/** For the worker alone. Replaces the settings of these hosts; empty settings forget a host. */
export async function saveSites(changes: [host: string, settings: SiteSettings][]): Promise<void> {
  const record = await stored();
  const hosts = new Map(Object.entries(asRecord(record.hosts)));
  for (const [host, settings] of changes) {
    const newer = Object.entries(asRecord(hosts.get(host))).filter(([key]) => !(key in SiteSchema.entries));
    if (Object.keys(settings).length === 0) hosts.delete(host);
    else hosts.set(host, { ...Object.fromEntries(newer), ...settings });
  }
  await browser.storage.local.set({ [KEY]: stamp({ ...record, hosts: Object.fromEntries(hosts) }) });
}

/** The name under which a page's settings and Recent entries are kept. */
export function hostOf(url: string | undefined): string {
  const parsed = URL.parse(url ?? '');
  return parsed?.hostname || parsed?.protocol || 'about:';
}

/** Unlike `URL.origin`, this names a `file:` page too. */
export function originOf(url: string | undefined): string {
  const parsed = URL.parse(url ?? '');
  return parsed ? `${parsed.protocol}//${parsed.host}` : '';
}

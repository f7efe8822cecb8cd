import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { isUsable, LIST_LIMITS } from '../generator/wordlist';
import { LIST_PREFIX, LONGEST_NAME, listImported, loadImported, saveImported } from './imported-lists';
import { askWorker } from './messages';
import { DEFAULT_PREFERENCES, FORMAT_VERSION, loadPreferences } from './preferences';
import { Host, ListId, PreferencesSchema, SiteSchema } from './schemas';
import { loadSites } from './sites';
import { BUILT_IN } from './wordlists';

export const LARGEST_BACKUP = 20 * 2 ** 20;
const FORMAT = 'wordroll-settings';

const Envelope = v.object({ format: v.literal(FORMAT), version: v.number() });
const BackupSchema = v.object({
  preferences: v.partial(PreferencesSchema),
  sites: v.optional(v.array(v.object({ host: Host, settings: SiteSchema })), []),
  lists: v.optional(
    v.array(
      v.object({
        id: v.pipe(ListId, v.notValues(BUILT_IN.map(({ id }) => id))),
        name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_NAME)),
        fitForDice: v.boolean(),
        words: v.pipe(
          v.array(v.pipe(v.string(), v.check(isUsable))),
          v.minLength(LIST_LIMITS.fewestWords),
          v.maxLength(LIST_LIMITS.mostWords),
          v.check((words) => new Set(words).size === words.length),
        ),
      }),
    ),
    [],
  ),
});

type Backup = v.InferOutput<typeof BackupSchema>;

export type BackupReading =
  { kind: 'backup'; backup: Backup } | { kind: 'foreign' } | { kind: 'newer' | 'damaged'; detail: string };

export async function exportSettings(): Promise<string> {
  const [preferences, sites, summaries] = await Promise.all([loadPreferences(), loadSites(), listImported()]);
  const lists = await Promise.all(
    summaries.map(async ({ id, name, fitForDice }) => ({
      id,
      name,
      fitForDice,
      words: [...((await loadImported(id))?.words ?? [])],
    })),
  );
  const backup: Backup = {
    preferences,
    sites: [...sites].map(([host, settings]) => ({ host, settings })),
    lists: lists.filter(({ words }) => words.length > 0),
  };
  return `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, ...backup })}\n`;
}

export function readBackup(text: string): BackupReading {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success || !v.is(Envelope, json.output)) return { kind: 'foreign' };
  if (json.output.version > FORMAT_VERSION) return { kind: 'newer', detail: String(json.output.version) };
  const { success, output, issues } = v.safeParse(BackupSchema, json.output, { abortEarly: true });
  return success ? { kind: 'backup', backup: output } : { kind: 'damaged', detail: v.getDotPath(issues[0]) ?? '' };
}

/** Replaces the preferences, and adds the sites and lists to those already here. A failure puts everything back. */
export async function importSettings({ preferences, sites, lists }: Backup): Promise<void> {
  const keys = ['sites', 'lists', ...lists.map(({ id }) => LIST_PREFIX + id)];
  const before = await browser.storage.local.get(keys);
  try {
    await saveImported(lists);
    await askWorker('saveSites', { changes: sites.map(({ host, settings }) => [host, settings]) });
    await askWorker('savePreferences', { changes: { ...DEFAULT_PREFERENCES, ...preferences } });
  } catch (failure) {
    await browser.storage.local.remove(keys.filter((key) => !(key in before)));
    await browser.storage.local.set(before);
    throw failure;
  }
}

/** Imported lists are the user's data rather than a setting, and stay. */
export async function resetSettings(): Promise<void> {
  await askWorker('savePreferences', { changes: DEFAULT_PREFERENCES });
  await askWorker('saveSites', { changes: [...(await loadSites()).keys()].map((host) => [host, {}]) });
}

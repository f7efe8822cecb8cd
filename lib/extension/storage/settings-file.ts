import * as v from 'valibot';
import catalogue from '../../../wordlists/catalogue.json';
import { isUsable, LIST_LIMITS } from '../../wordlists/wordlist';
import { type Change, FORMAT_VERSION, migrate } from './format';
import { addLists, listImported, loadImported } from './imported-lists';
import { loadChosenPreferences, replacePreferences } from './preferences';
import { Host, ListId, ListName, PreferencesSchema, SiteSchema } from './schemas';
import { changeSites, FORGET_SITES, loadStoredSites } from './sites';

export const LARGEST_SETTINGS_FILE = 20 * 2 ** 20;
const FORMAT = 'wordroll-settings';

const Envelope = v.object({ format: v.literal(FORMAT), version: v.number() });
export const SettingsFileSchema = v.object({
  preferences: v.partial(PreferencesSchema),
  sites: v.optional(v.array(v.object({ host: Host, settings: SiteSchema })), []),
  lists: v.optional(
    v.array(
      v.object({
        id: v.pipe(ListId, v.notValues(catalogue.map(({ id }) => id))),
        name: ListName,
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

export type SettingsFile = v.InferOutput<typeof SettingsFileSchema>;

export type SettingsReading =
  { kind: 'settings'; settings: SettingsFile } | { kind: 'foreign' } | { kind: 'newer' | 'damaged'; detail: string };

export async function writeSettingsFile(): Promise<string> {
  const [preferences, sites, summaries] = await Promise.all([
    loadChosenPreferences(),
    loadStoredSites(),
    listImported(),
  ]);
  const lists = await Promise.all(
    summaries.map(async ({ id, name, fitForDice }) => ({
      id,
      name,
      fitForDice,
      words: [...((await loadImported(id))?.words ?? [])],
    })),
  );
  const file: SettingsFile = {
    preferences,
    sites: [...sites].map(([host, settings]) => ({ host, settings })),
    lists: lists.filter(({ words }) => words.length > 0),
  };
  return `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, ...file })}\n`;
}

export function readSettingsFile(text: string): SettingsReading {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success || !v.is(Envelope, json.output)) return { kind: 'foreign' };
  if (json.output.version > FORMAT_VERSION) return { kind: 'newer', detail: String(json.output.version) };
  const { success, output, issues } = v.safeParse(SettingsFileSchema, migrate('file', json.output), {
    abortEarly: true,
  });
  return success ? { kind: 'settings', settings: output } : { kind: 'damaged', detail: v.getDotPath(issues[0]) ?? '' };
}

/** Replaces the preferences, and adds the sites and lists to those already here. */
export function importSettings({ preferences, sites, lists }: SettingsFile): Change {
  return {
    ...addLists(lists.map(({ words, ...list }) => ({ ...list, lines: words.join('\n') }))),
    ...changeSites(sites.map(({ host, settings }) => [host, settings])),
    ...replacePreferences(preferences),
  };
}

/** Imported lists are the user's data rather than a setting, and stay. */
export function resetSettings(): Change {
  return { ...replacePreferences({}), ...FORGET_SITES };
}

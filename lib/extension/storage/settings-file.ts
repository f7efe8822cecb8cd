import * as v from 'valibot';
import catalogue from '../../../wordlists/catalogue.json';
import { isUsable, LIST_LIMITS } from '../../wordlists/wordlist';
import { type Change, FORMAT_VERSION, migrate } from './format';
import { addLists, listImported, loadImported } from './imported-lists';
import { loadChosenPreferences, replacePreferences } from './preferences';
import { Host, ListId, ListName, PreferencesSchema, SiteSchema } from './schemas';
import { changeSites, loadStoredSites } from './sites';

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

type SettingsFile = v.InferOutput<typeof SettingsFileSchema>;

type SettingsReading =
  { kind: 'settings'; settings: SettingsFile } | { kind: 'foreign' } | { kind: 'newer' | 'damaged'; detail: string };

export async function writeSettingsFile(): Promise<string> {
  const preferences = await loadChosenPreferences();
  const sites = [...(await loadStoredSites())].map(([host, settings]) => ({ host, settings }));
  const lists: SettingsFile['lists'] = [];
  for (const { id, name, fitForDice } of await listImported()) {
    const list = await loadImported(id);
    if (list) lists.push({ id, name, fitForDice, words: [...list.words] });
  }
  return `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, preferences, sites, lists })}\n`;
}

export function readSettingsFile(text: string): SettingsReading {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success || !v.is(Envelope, json.output)) return { kind: 'foreign' };
  if (json.output.version > FORMAT_VERSION) return { kind: 'newer', detail: String(json.output.version) };
  const file = migrate('file', json.output);
  const { success, output, issues } = v.safeParse(SettingsFileSchema, file, { abortEarly: true });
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
  return { ...replacePreferences({}), sites: (record) => ({ ...record, hosts: {} }) };
}

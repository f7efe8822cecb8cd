import * as v from 'valibot';
import catalogue from '../../../wordlists/catalogue.json';
import { DEFAULT_WORDS, WORDS } from '../../generator/recipe';
import { DEFAULT_LIST, ownList, type WordList } from '../../wordlists/wordlist';
import { asRecord, type Change } from './format';
import { loadRecord, previewChange } from './load-record';
import type { Fields } from './migrations';
import { type ImportedList, PreferencesSchema, soundValues } from './schemas';
import { findUndoSteps, type Undo, undoing } from './undo';

/** A list's words are under this and its id. Names are apart, under `lists`, so that a menu need not load the words. */
export const LIST_PREFIX = 'list:';

const Summary = v.object({ name: v.string(), size: v.number(), fitForDice: v.boolean() });
const Words = v.object({ words: v.string(), fitForDice: v.boolean() });

export type ListSummary = v.InferOutput<typeof Summary> & { id: string };

export async function listImported(): Promise<ListSummary[]> {
  return Object.entries(asRecord((await loadRecord('lists')).byId)).flatMap(([id, summary]) =>
    v.is(Summary, summary) ? { ...summary, id } : [],
  );
}

export async function loadImported(id: string): Promise<WordList | undefined> {
  const stored = await loadRecord(`${LIST_PREFIX}${id}`);
  if (!v.is(Words, stored) || !stored.words) return undefined;
  return ownList(id, stored.words.split('\n'), stored.fitForDice);
}

/** An imported list with just these words. `isIdentical` says that each roll gives the same word too. */
export async function findImported({
  words,
  fitForDice,
}: Omit<WordList, 'id'>): Promise<(ListSummary & { isIdentical: boolean }) | undefined> {
  const alike = [];
  for (const summary of (await listImported()).filter(({ size }) => size === words.length)) {
    const stored = (await loadImported(summary.id))?.words ?? [];
    const isIdentical = summary.fitForDice === fitForDice && words.every((word, place) => word === stored[place]);
    if (isIdentical) return { ...summary, isIdentical };
    const known = new Set(stored);
    if (words.every((word) => known.has(word))) alike.push({ ...summary, isIdentical });
  }
  return alike[0];
}

function changeIndex(edit: (byId: Fields) => Fields): Change {
  return { lists: (record) => ({ ...record, byId: edit(asRecord(record.byId)) }) };
}

export function addLists(lists: ImportedList[]): Change {
  const summaries = lists.map(({ id, name, lines, fitForDice }) => [
    id,
    { name, size: lines.split('\n').length, fitForDice },
  ]);
  const words = lists.map(({ id, lines, fitForDice }) => [LIST_PREFIX + id, () => ({ words: lines, fitForDice })]);
  return { ...Object.fromEntries(words), ...changeIndex((byId) => ({ ...byId, ...Object.fromEntries(summaries) })) };
}

/** A list that was removed meanwhile stays removed. */
export function renameList(id: string, name: string): Change {
  return changeIndex((byId) => (id in byId ? { ...byId, [id]: { ...asRecord(byId[id]), name } } : byId));
}

/** If it is the user's default, the built-in default takes its place in the same change, and so in the same undo. */
export function removeList(id: string): Change {
  let size = 0;
  return {
    [LIST_PREFIX + id]: () => undefined,
    ...changeIndex(({ [id]: removed, ...others }) => {
      if (v.is(Summary, removed)) size = removed.size;
      return others;
    }),
    // The preferences come last, when the size is known.
    preferences: (record) => (record.list === id ? withDefaultList(record, size) : record),
  };
}

/** An undo that also gives up the default list, if it takes that list away: the user may have chosen it since. */
export async function withoutDeadDefault(undo: Undo): Promise<Undo> {
  const { records } = await previewChange(undoing(undo));
  const preferences = records.preferences ?? (await loadRecord('preferences'));
  if (records[LIST_PREFIX + preferences.list] !== null) return undo;
  const size = (await listImported()).find(({ id }) => id === preferences.list)?.size ?? 0;
  return [...undo, ...findUndoSteps('preferences', withDefaultList(preferences, size), preferences)];
}

/** The preferences without their list, and with as many more words as make up for a larger one. */
function withDefaultList({ list: _removed, ...preferences }: Fields, size: number): Fields {
  const { words = DEFAULT_WORDS.words } = soundValues(PreferencesSchema, preferences);
  const defaultSize = catalogue.find(({ id }) => id === DEFAULT_LIST)?.usable ?? size;
  if (size <= defaultSize) return preferences;
  return { ...preferences, words: Math.min(Math.ceil((words * Math.log(size)) / Math.log(defaultSize)), WORDS.max) };
}

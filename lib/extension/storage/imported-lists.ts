import * as v from 'valibot';
import { isDamaged, type WordList } from '../../wordlists/wordlist';
import { asRecord } from './format';
import type { Fields } from './migrations';
import { type Change, loadRecord } from './records';
import type { ImportedList } from './schemas';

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
  const words = stored.words.split('\n');
  return { id, words, excluded: words.filter(isDamaged), fitForDice: stored.fitForDice };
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

export function removeList(id: string): Change {
  return { [LIST_PREFIX + id]: () => undefined, ...changeIndex(({ [id]: _removed, ...others }) => others) };
}

import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { isDamaged, type WordList } from '../generator/wordlist';
import { stamp } from './preferences';
import { asRecord } from './schemas';

/** A list's words are under this and its id. Names are apart, under `lists`, so that a menu need not load the words. */
export const LIST_PREFIX = 'list:';
export const LONGEST_NAME = 60;

export interface ImportedList extends WordList {
  name: string;
}

const Summary = v.object({ name: v.string(), size: v.number(), fitForDice: v.boolean() });
const Words = v.object({ words: v.string(), fitForDice: v.boolean() });

export type ListSummary = v.InferOutput<typeof Summary> & { id: string };

async function loadIndex(): Promise<{ record: Record<string, unknown>; byId: Record<string, unknown> }> {
  const record = asRecord((await browser.storage.local.get('lists')).lists);
  return { record, byId: asRecord(record.byId) };
}

export async function listImported(): Promise<ListSummary[]> {
  return Object.entries((await loadIndex()).byId).flatMap(([id, summary]) =>
    v.is(Summary, summary) ? { ...summary, id } : [],
  );
}

export async function loadImported(id: string): Promise<WordList | undefined> {
  const stored = (await browser.storage.local.get(LIST_PREFIX + id))[LIST_PREFIX + id];
  if (!v.is(Words, stored) || !stored.words) return undefined;
  const words = stored.words.split('\n');
  return { id, words, excluded: words.filter(isDamaged), fitForDice: stored.fitForDice };
}

/** One write, which a full store refuses whole. */
export async function saveImported(lists: ImportedList[]): Promise<void> {
  const { record, byId } = await loadIndex();
  const items: Record<string, unknown> = {};
  for (const { id, name, words, fitForDice } of lists) {
    byId[id] = { name, size: words.length, fitForDice };
    items[LIST_PREFIX + id] = stamp({ words: words.join('\n'), fitForDice });
  }
  await browser.storage.local.set({ ...items, lists: stamp({ ...record, byId }) });
}

export async function renameImported(id: string, name: string): Promise<void> {
  const { record, byId } = await loadIndex();
  await browser.storage.local.set({
    lists: stamp({ ...record, byId: { ...byId, [id]: { ...asRecord(byId[id]), name } } }),
  });
}

export async function removeImported(id: string): Promise<void> {
  await browser.storage.local.remove(LIST_PREFIX + id);
  const { record, byId } = await loadIndex();
  delete byId[id];
  await browser.storage.local.set({ lists: stamp({ ...record, byId }) });
}

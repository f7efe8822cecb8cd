import browser from 'webextension-polyfill';
import catalogue from '../../wordlists/catalogue.json';
import { DEFAULT_LIST, type WordList } from '../generator/wordlist';

export const BUILT_IN = catalogue;
/** An imported list's storage key is this and its id. */
export const LIST_PREFIX = 'list:';

const loaded = new Map<string, Promise<WordList>>();

const linesOf = async (file: string): Promise<string[]> =>
  (await (await fetch(browser.runtime.getURL(`/wordlists/${file}`))).text()).trimEnd().split('\n');

/** A list that is missing gives the default one, which the caller can tell by its id. */
export async function loadWordList(id: string): Promise<WordList> {
  const entry = BUILT_IN.find((list) => list.id === id);
  if (!entry) return loadWordList(DEFAULT_LIST);
  const list = loaded.get(id) ?? linesOf(`${id}.txt`).then((words) => ({ id, words, fitForDice: true }));
  loaded.set(id, list);
  return list;
}

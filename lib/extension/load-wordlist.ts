import browser from 'webextension-polyfill';
import catalogue from '../../wordlists/catalogue.json';
import { DEFAULT_LIST, type WordList } from '../wordlists/wordlist';
import { loadImported } from './storage/imported-lists';

export const BUILT_IN = catalogue;

const loaded = new Map<string, Promise<WordList>>();

async function loadLines(file: string): Promise<string[]> {
  const response = await fetch(browser.runtime.getURL(`/wordlists/${file}`));
  return (await response.text()).split('\n').filter(Boolean);
}

async function loadBuiltIn({ id, size, usable, needsInputMethod }: (typeof BUILT_IN)[number]): Promise<WordList> {
  const [words, excluded, embarrassing] = await Promise.all([
    loadLines(`${id}.txt`),
    usable < size ? loadLines(`${id}.excluded.txt`) : [],
    loadLines(`${id}.embarrassing.txt`),
  ]);
  return { id, words, excluded, embarrassing, needsInputMethod, fitForDice: true };
}

/** A list that is missing gives the default one, which the caller can tell by its id. */
export async function loadWordList(id: string): Promise<WordList> {
  const entry = BUILT_IN.find((list) => list.id === id);
  if (!entry) return (await loadImported(id)) ?? loadWordList(DEFAULT_LIST);
  const list = loaded.get(id) ?? loadBuiltIn(entry);
  loaded.set(id, list);
  return list;
}

/** Both written forms of Norwegian get the one list. */
const parseLanguage = (tag: string): string => new Intl.Locale(tag).language.replace(/^n[no]$/, 'nb');

/** The built-in list in the browser's language, unless that is English. */
export function listForBrowser(): string | undefined {
  const language = parseLanguage(browser.i18n.getUILanguage());
  return BUILT_IN.find(
    (list) => language !== 'en' && parseLanguage(list.language) === language && !list.needsInputMethod,
  )?.id;
}

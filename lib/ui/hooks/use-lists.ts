import { locale, type MessageKey, t } from '../../extension/i18n';
import { BUILT_IN, loadWordList } from '../../extension/load-wordlist';
import { LIST_PREFIX, listImported } from '../../extension/storage/imported-lists';
import { DEFAULT_LIST, type WordList } from '../../wordlists/wordlist';
import { useStored } from './use-stored';

/** A list with no name of its own is called by its language. */
export function builtInName(id: string): string {
  const own = t(`list_${id.replaceAll('-', '_')}` as MessageKey);
  if (own) return own;
  const { language } = BUILT_IN.find((list) => list.id === id) ?? { language: 'und' };
  const name = new Intl.DisplayNames(locale(), { type: 'language' }).of(language) ?? id;
  return name.replace(/^./, (first) => first.toLocaleUpperCase(locale()));
}

/** Every list as [id, name]. */
export function useListNames(): [string, string][] {
  const imported = useStored('lists', listImported) ?? [];
  const named = BUILT_IN.map(({ id, language }) => ({ id, language, name: builtInName(id) }));
  const english = named.filter(({ language }) => language === 'en');
  const others = named.filter(({ language }) => language !== 'en');
  others.sort((one, other) => one.name.localeCompare(other.name, locale()));
  return [...english, ...others, ...imported].map(({ id, name }) => [id, name]);
}

const loadListAt = (key: string): Promise<WordList> => loadWordList(key.slice(LIST_PREFIX.length));

export interface Lists {
  list: WordList;
  fallback: WordList;
}

/** A recipe's list and the one that stands in for it, once both are loaded. */
export function useRecipeLists(id: string | undefined): Lists | undefined {
  const list = useWordList(id);
  const fallback = useWordList(id && DEFAULT_LIST);
  return list && fallback && { list, fallback };
}

export function useWordList(id: string | undefined): WordList | undefined {
  return useStored(id && LIST_PREFIX + id, loadListAt);
}

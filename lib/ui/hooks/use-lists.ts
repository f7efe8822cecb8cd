import { type MessageKey, t } from '../../extension/i18n';
import { BUILT_IN, loadWordList } from '../../extension/load-wordlist';
import { LIST_PREFIX, listImported } from '../../extension/storage/imported-lists';
import type { WordList } from '../../wordlists/wordlist';
import { useStored } from './use-stored';

export function builtInName(id: string): string {
  return t(`list_${id.replaceAll('-', '_')}` as MessageKey);
}

/** Every list as [id, name]. */
export function useListNames(): [string, string][] {
  const imported = useStored('lists', listImported) ?? [];
  return [...BUILT_IN.map(({ id }) => ({ id, name: builtInName(id) })), ...imported].map(({ id, name }) => [id, name]);
}

const loadListAt = (key: string): Promise<WordList> => loadWordList(key.slice(LIST_PREFIX.length));

export function useWordList(id: string | undefined): WordList | undefined {
  return useStored(id && LIST_PREFIX + id, loadListAt);
}

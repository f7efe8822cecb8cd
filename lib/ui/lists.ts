import { type MessageKey, t } from '../extension/i18n';
import { listImported } from '../extension/imported-lists';
import { BUILT_IN } from '../extension/wordlists';
import { useStored } from './hooks';

export function builtInName(id: string): string {
  return t(`list_${id.replaceAll('-', '_')}` as MessageKey);
}

/** Every list as [id, name]. */
export function useListNames(): [string, string][] {
  const imported = useStored('lists', listImported) ?? [];
  return [...BUILT_IN.map(({ id }) => ({ id, name: builtInName(id) })), ...imported].map(({ id, name }) => [id, name]);
}

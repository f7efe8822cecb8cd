import { type MessageKey, t } from '../extension/i18n';
import { BUILT_IN } from '../extension/wordlists';

export function builtInName(id: string): string {
  return t(`list_${id.replaceAll('-', '_')}` as MessageKey);
}

/** Every list as [id, name]. */
export function useListNames(): [string, string][] {
  return BUILT_IN.map(({ id }) => [id, builtInName(id)]);
}

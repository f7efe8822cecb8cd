import { t } from '../../extension/i18n';
import type { FillResult } from '../../extension/messages';
import type { Purpose } from '../../generator/recipe';

/** What the user should do next with a phrase that they have taken. */
export function takenText(way: 'filled' | 'copied', purpose?: Purpose): string {
  if (purpose === 'answer' || purpose === 'username') return t(`${way}_${purpose}`);
  return t(way === 'filled' ? 'fill_filled' : 'copiedNews');
}

export function resultText(result: FillResult, purpose?: Purpose): string {
  if (result.kind === 'filled') return takenText('filled', purpose);
  return 'length' in result ? t(`fill_${result.kind}`, result.length) : t(`fill_${result.kind}`);
}

import { t } from '../../extension/i18n';
import type { FillResult } from '../../extension/messages';

export function resultText(result: FillResult): string {
  return 'length' in result ? t(`fill_${result.kind}`, result.length) : t(`fill_${result.kind}`);
}

import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import { gradeOf } from '../../generator/strength';
import { bitsText } from '../text/figures';

export function Strength({ bits }: { bits: number }): JSX.Element {
  const grade = gradeOf(bits);
  return (
    <p class={`strength ${grade}`}>
      <span class="unseen">{t('strength')} </span>
      <strong>{bitsText(bits)}</strong> <span class="gauge" style={{ '--share': `${Math.min(bits, 100)}%` }} />{' '}
      <span>{t(`grade_${grade}`)}</span>
    </p>
  );
}

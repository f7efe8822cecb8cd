import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import type { Purpose } from '../../generator/recipe';
import { findGrade } from '../../generator/strength';
import { bitsText } from '../text/figures';

/** A user name is no secret, so it gets no grade. */
export function Strength({ bits, purpose }: { bits: number; purpose?: Purpose }): JSX.Element {
  if (purpose === 'username') return <p class="strength muted">{t('noSecret', bitsText(bits))}</p>;
  const grade = findGrade(bits);
  return (
    <p class={`strength ${grade}`}>
      <span class="unseen">{t('strength')} </span>
      <strong>{bitsText(bits)}</strong> <span class="gauge" style={{ '--share': `${Math.min(bits, 100)}%` }} />{' '}
      <span>{t(`grade_${grade}`)}</span>
    </p>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber, t } from '../../extension/i18n';
import { type Attacker, GUESSES_PER_SECOND } from '../../generator/strength';
import { crackDurationText, crackTimeText } from '../text/figures';

/** The time that the fastest attacker needs, which opens to show all three. */
export function CrackTimes({ bits }: { bits: number }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary class="muted">{crackTimeText(bits)}</summary>
      {open && <AttackerTimes bits={bits} />}
    </details>
  );
}

export function AttackerTimes({ bits }: { bits: number }): JSX.Element {
  return (
    <ul class="plain items" aria-label={t('crackTimes')}>
      {(Object.entries(GUESSES_PER_SECOND) as [Attacker, number][]).map(([attacker, rate]) => (
        <li key={attacker} class="beside">
          <div>
            <p>{t(`attacker_${attacker}`)}</p>
            <p class="muted">{t('guessRate', formatNumber(rate, { notation: 'compact', compactDisplay: 'long' }))}</p>
          </div>
          <strong>{crackDurationText(bits, attacker)}</strong>
        </li>
      ))}
    </ul>
  );
}

import type { JSX } from 'preact';
import type { DicePhrase } from '../../dice/dice-phrase';
import { t } from '../../extension/i18n';
import { CrackTimes } from '../parts/CrackTimes';
import { Panel } from '../parts/Panel';
import { Phrase } from '../parts/Phrase';
import { Strength } from '../parts/Strength';
import { TakePhrase } from '../parts/TakePhrase';

interface Props {
  phrase: DicePhrase;
  tooFew: boolean;
  incomplete: boolean;
  unrolled: boolean;
  onPractice(): void;
}

export function RolledPhrase({ phrase, tooFew, incomplete, unrolled, onPractice }: Props): JSX.Element {
  return (
    <Panel title={t('yourPhrase')}>
      <Phrase parts={phrase.parts} />
      <p class="warning" role="alert">
        {unrolled ? t('unrolled') : null}
      </p>
      {!unrolled && (
        <>
          <Strength bits={phrase.bits} />
          <CrackTimes bits={phrase.bits} />
        </>
      )}
      {tooFew && <p class="warning">{t('fourAtLeast')}</p>}
      {incomplete && <p class="warning">{t('rollsLeftOut')}</p>}
      {phrase.plainer && <p class="muted">{t('diceOnly')}</p>}
      {phrase.keptApart && <p class="muted">{t('keptApart')}</p>}
      <div class="row">
        <TakePhrase text={phrase.text} onPractice={onPractice} />
      </div>
    </Panel>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DicePhrase } from '../../dice/dice-phrase';
import { copyText } from '../../extension/copy';
import { t } from '../../extension/i18n';
import { CrackTimes } from '../parts/CrackTimes';
import { Panel } from '../parts/Panel';
import { Phrase } from '../parts/Phrase';
import { Strength } from '../parts/Strength';

interface Props {
  phrase: DicePhrase;
  tooFew: boolean;
  incomplete: boolean;
  unrolled: boolean;
  onPractice(): void;
}

export function RolledPhrase({ phrase, tooFew, incomplete, unrolled, onPractice }: Props): JSX.Element {
  const [copy, setCopy] = useState<{ text: string; done: boolean }>();
  const news = copy && (!copy.done ? t('copyFailed') : copy.text === phrase.text ? t('copiedNews') : t('staleCopy'));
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
        <button
          type="button"
          class="primary"
          onClick={async () => setCopy({ text: phrase.text, done: await copyText(phrase.text) })}
        >
          {t('copy')}
        </button>
        <button type="button" onClick={onPractice}>
          {t('practice')}
        </button>
        <p class="muted" role="status">
          {news}
        </p>
      </div>
    </Panel>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { askWorker } from '../../extension/ask-worker';
import { t } from '../../extension/i18n';
import { withId } from '../../extension/record/record';
import type { Passphrase } from '../../generator/passphrase';
import { randomFrom } from '../../generator/random';
import type { Rating } from '../../rating/rating';
import { strongerPhrase } from '../../rating/stronger';
import { useWordList } from '../hooks/use-lists';
import { useSettings } from '../hooks/use-settings';
import { Panel } from '../parts/Panel';
import { Phrase } from '../parts/Phrase';
import { Strength } from '../parts/Strength';
import { TakePhrase } from '../parts/TakePhrase';

const random = randomFrom(crypto);

/** A phrase stays when the password above changes, since the user may have copied it. */
export function Stronger({ rating, isOffered }: { rating?: Rating; isOffered: boolean }): JSX.Element | null {
  const list = useWordList(useSettings()?.preferences.list);
  const [phrase, setPhrase] = useState<Passphrase>();
  if (!isOffered && !phrase) return null;

  return (
    <Panel title={t('strongerTitle')}>
      {phrase && <Phrase parts={phrase.parts} />}
      {/* On its own, this figure would be taken for the password's. */}
      {phrase && rating?.bits !== undefined && <Strength bits={phrase.bits} />}
      {phrase && phrase.bits <= (rating?.bits ?? 0) && <p class="warning">{t('strongerNot')}</p>}
      <div class="row">
        <button
          type="button"
          class={phrase ? undefined : 'primary'}
          disabled={!rating || !list}
          onClick={() => rating && list && setPhrase(strongerPhrase(rating, list, random))}
        >
          {t(phrase ? 'another' : 'strongerMake')}
        </button>
        {phrase && (
          <TakePhrase text={phrase.text} onPractice={() => askWorker('practise', { phrase: withId(phrase, random) })} />
        )}
      </div>
    </Panel>
  );
}

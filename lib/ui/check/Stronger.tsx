import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { piecesOf } from '../../dice/practice';
import { copyText } from '../../extension/copy';
import { t } from '../../extension/i18n';
import { askWorker } from '../../extension/messages';
import type { Passphrase } from '../../generator/passphrase';
import { randomFrom } from '../../generator/random';
import type { Rating } from '../../rating/rating';
import { bitsToBeat, strongerPhrase } from '../../rating/stronger';
import { useWordList } from '../hooks/use-lists';
import { useSettings } from '../hooks/use-settings';
import { Panel } from '../parts/Panel';
import { Phrase } from '../parts/Phrase';
import { Strength } from '../parts/Strength';

const random = randomFrom(crypto);

/** A phrase stays when the password above changes, since the user may have copied it. */
export function Stronger({ rating, isOffered }: { rating?: Rating; isOffered: boolean }): JSX.Element | null {
  const list = useWordList(useSettings()?.preferences.list);
  const [phrase, setPhrase] = useState<Passphrase>();
  const [copy, setCopy] = useState<{ text: string; done: boolean }>();
  if (!isOffered && !phrase) return null;
  const news = copy && (!copy.done ? t('copyFailed') : copy.text === phrase?.text ? t('copiedNews') : t('staleCopy'));

  return (
    <Panel title={t('strongerTitle')}>
      {phrase && <Phrase parts={phrase.parts} />}
      {/* On its own, this figure would be taken for the password's. */}
      {phrase && rating && <Strength bits={phrase.bits} />}
      {phrase && rating && phrase.bits <= bitsToBeat(rating) && <p class="warning">{t('strongerNot')}</p>}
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
          <>
            <button
              type="button"
              class="primary"
              onClick={async () => setCopy({ text: phrase.text, done: await copyText(phrase.text) })}
            >
              {t('copy')}
            </button>
            <button type="button" onClick={() => askWorker('practise', { pieces: piecesOf(phrase.parts) })}>
              {t('practice')}
            </button>
          </>
        )}
        <p class="muted" role="status">
          {news}
        </p>
      </div>
    </Panel>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type MessageKey, t } from '../../extension/i18n';
import { isTooLong, LONGEST_CHECKED, type Rating } from '../../rating/rating';
import { AttackerTimes } from '../parts/CrackTimes';
import { Check, UNRECORDED } from '../parts/controls';
import { Panel } from '../parts/Panel';
import { Phrase } from '../parts/Phrase';
import { Strength } from '../parts/Strength';
import { Title } from '../parts/Title';
import { Pieces } from './Pieces';
import { Stronger } from './Stronger';
import { useRating } from './use-rating';

export function CheckPage(): JSX.Element {
  const [text, setText] = useState('');
  const [isShown, setShown] = useState(false);
  const tooLong = isTooLong(text);
  const { rating, hasFailed } = useRating(tooLong ? '' : text);
  const warning = tooLong ? t('checkTooLong', LONGEST_CHECKED) : hasFailed ? t('checkFailed') : null;
  const isRated = text !== '' && !warning;
  const verdict = useRef<HTMLDivElement>(null);
  const height = useRef(0);
  useLayoutEffect(() => {
    if (rating || !isRated) height.current = verdict.current?.offsetHeight ?? 0;
  }, [rating, isRated]);

  return (
    <main class="stack sheet">
      <Title>{t('checkTitle')}</Title>
      <div class="stack panel">
        <label for="password">{t('checkBox')}</label>
        {/* The box is never unmasked: a browser may save the text of any other kind of field, or check its spelling. */}
        <input
          id="password"
          type="password"
          dir="ltr"
          autofocus
          {...UNRECORDED}
          aria-invalid={tooLong || undefined}
          aria-describedby="private"
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <p id="private" class="muted">
          {t('checkPrivate')}
        </p>
        <Check label={t('checkShow')} value={isShown} onChange={setShown} />
        {isShown && isRated && (
          <div class="sample">
            <Phrase parts={[{ kind: 'letter', text }]} />
          </div>
        )}
        <p class="warning" role="alert">
          {warning}
        </p>
      </div>
      {/* The space is kept while a rating is awaited, so that the page does not jump with each key. */}
      <div
        ref={verdict}
        class={isRated ? 'stack verdict' : 'unseen'}
        style={{ minHeight: `${isRated && !rating ? height.current : 0}px` }}
      >
        <section class={isRated ? 'stack panel' : undefined}>
          <div role="status" class="stack">
            {rating && <Verdict rating={rating} />}
          </div>
          {isRated && !rating && <p class="muted">{t('checkBusy')}</p>}
          {rating && rating.kind !== 'chosen' && (
            <>
              <h3>{t('crackTimes')}</h3>
              <AttackerTimes bits={rating.bits} />
            </>
          )}
        </section>
        {rating?.bits !== undefined && (
          <Panel title={t('checkParts')}>
            <Pieces rating={rating} isShown={isShown} />
          </Panel>
        )}
      </div>
      <Stronger rating={rating} isOffered={isRated} />
      <p>
        <a href="/why.html" target="_blank" rel="noreferrer">
          {t('whyTitle')}
        </a>
      </p>
    </main>
  );
}

function Verdict({ rating }: { rating: Rating }): JSX.Element {
  return (
    <>
      <h2>{t(`checkKind_${rating.kind}`)}</h2>
      {rating.bits !== undefined && <Strength bits={rating.bits} />}
      <p>{t(explain(rating))}</p>
      {rating.kind === 'words' && rating.isNarrowed && <p class="muted">{t('checkNarrowed')}</p>}
    </>
  );
}

function explain(rating: Rating): MessageKey {
  if (rating.kind !== 'chosen') return `checkIf_${rating.kind}`;
  if (rating.doubt) return `checkDoubt_${rating.doubt}`;
  return rating.bits === undefined ? 'checkUncounted' : 'checkGuessable';
}

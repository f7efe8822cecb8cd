import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../extension/i18n';
import { isTooLong, LONGEST_CHECKED, type Rating } from '../../rating/rating';
import { useListNames } from '../hooks/use-lists';
import { AttackerTimes } from '../parts/CrackTimes';
import { Check, UNRECORDED } from '../parts/controls';
import { Panel } from '../parts/Panel';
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
  const listName = useListNames().find(([id]) => id === rating?.list)?.[1] ?? '';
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
          <p class="sample phrase" dir="ltr" translate={false}>
            {text}
          </p>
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
          {isRated && <h2>{t('checkAtMost')}</h2>}
          <div role="status">{rating && <Strength bits={rating.bits} />}</div>
          {isRated && !rating && <p class="muted">{t('checkBusy')}</p>}
          {rating && (
            <>
              {hasWords(rating) && <p>{t('checkAssumes')}</p>}
              <p class="muted">{t('checkCheapest')}</p>
              {!!rating.lengthBits && <p class="muted">{t('checkByLength')}</p>}
              <h3>{t('crackTimes')}</h3>
              <AttackerTimes bits={rating.bits} />
            </>
          )}
        </section>
        {rating && (
          <Panel title={t('checkParts')}>
            <Pieces pieces={rating.pieces} listName={listName} isShown={isShown} />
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

function hasWords({ list, pieces }: Rating): boolean {
  return list !== undefined || pieces.filter(({ reason }) => ['word', 'name', 'password'].includes(reason)).length > 1;
}

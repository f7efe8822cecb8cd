import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import type { Rating } from '../../rating/rating';
import { useListNames } from '../hooks/use-lists';

/** Each reason once, with the pieces that it holds for. Unless they are shown, their text is not in the page at all. */
export function Pieces({ rating, isShown }: { rating: Rating; isShown: boolean }): JSX.Element {
  const listName = useListNames().find(([id]) => rating.kind === 'words' && id === rating.list)?.[1] ?? '';
  return (
    <ul class="plain items">
      {[...Map.groupBy(rating.pieces, ({ reason }) => reason)].map(([reason, some]) => (
        <li key={reason} class="stack">
          <p>{t(`guess_${reason}`, listName)}</p>
          <p class="row pieces" dir="ltr" translate={false} aria-hidden={!isShown}>
            {(reason === 'separator' ? some.slice(0, 1) : some).map(({ text }, place) => (
              <code key={place}>{isShown ? text : '•'.repeat([...text].length)}</code>
            ))}
          </p>
        </li>
      ))}
    </ul>
  );
}

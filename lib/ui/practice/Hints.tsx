import type { JSX } from 'preact';
import { findWrongPlaces, type Mistake } from '../../dice/learning/mistakes';
import { maskPiece } from '../../dice/learning/rounds';
import { splitOffSeparators } from '../../dice/learning/separators';
import { findDirection } from '../parts/Phrase';

const NUMBER_OR_SIGN = /(\d+|[^\p{L}\p{M}\p{N}\p{Cf}])/u;

/** In right-to-left text the browser mirrors brackets, and joins signs to numbers, unless each stands on its own. */
function isolateSigns(text: string): (JSX.Element | string)[] {
  return text.split(NUMBER_OR_SIGN).map((some, place) => {
    if (place % 2 === 0) return some;
    return /\d/.test(some) ? (
      <span class="number" key={place}>
        {some}
      </span>
    ) : (
      <bdi dir="ltr" key={place}>
        {some}
      </bdi>
    );
  });
}

/** As much of the phrase as the round allows, and in full the words that went wrong. */
export function Hints(props: { pieces: string[]; round: number; mistakes: Mistake[] }): JSX.Element {
  const { pieces, round, mistakes } = props;
  const wrong = findWrongPlaces(mistakes);
  const beforeWrongSeparator = mistakes.flatMap((mistake) => (mistake.kind === 'separator' ? mistake.places : []));
  const direction = findDirection(pieces.map((text) => ({ kind: 'letter', text })));
  const draw = direction === 'rtl' ? isolateSigns : String;
  const mask = (piece: string, place: number): string => {
    const hint = maskPiece(piece, round) || (wrong.length + beforeWrongSeparator.length > 0 ? '…' : '');
    if (round === 0 || !beforeWrongSeparator.includes(place)) return hint;
    const { word = '', separator = '' } = splitOffSeparators(pieces)[place] ?? {};
    return (maskPiece(word, round) || '…') + separator;
  };
  return (
    <p class="phrase joined hints" translate={false} dir={direction}>
      {pieces.map((piece, place) => (
        <span class="word" key={place}>
          {wrong.includes(place) ? <mark>{draw(piece)}</mark> : draw(mask(piece, place))}
          <wbr />
        </span>
      ))}
    </p>
  );
}

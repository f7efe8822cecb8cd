import type { JSX } from 'preact';
import { blamed, type Mistake } from '../../dice/learning/mistakes';
import { maskPiece } from '../../dice/learning/rounds';
import { splitOffSeparators } from '../../dice/learning/separators';

/** As much of the phrase as the round allows, and in full the words that went wrong. */
export function Hints(props: { pieces: string[]; round: number; mistakes: Mistake[] }): JSX.Element {
  const { pieces, round, mistakes } = props;
  const wrong = blamed(mistakes);
  const beforeWrongSeparator = mistakes.flatMap((mistake) => (mistake.kind === 'separator' ? mistake.places : []));
  const shown = (piece: string, place: number): JSX.Element | string => {
    if (wrong.includes(place)) return <mark>{piece}</mark>;
    const hint = maskPiece(piece, round) || (wrong.length + beforeWrongSeparator.length > 0 ? '…' : '');
    if (round === 0 || !beforeWrongSeparator.includes(place)) return hint;
    const { word = '', separator = '' } = splitOffSeparators(pieces)[place] ?? {};
    return (maskPiece(word, round) || '…') + separator;
  };
  return (
    <p class="phrase joined hints" translate={false} dir="auto">
      {pieces.map((piece, place) => (
        <span class="word" key={place}>
          {shown(piece, place)}
          <wbr />
        </span>
      ))}
    </p>
  );
}

import type { JSX } from 'preact';
import { blamed, type Mistake } from '../../dice/learning/mistakes';
import { hintOf } from '../../dice/learning/rounds';

/** As much of the phrase as the round allows, and in full the words that went wrong. */
export function Hints(props: { pieces: string[]; round: number; mistakes: Mistake[] }): JSX.Element {
  const { pieces, round, mistakes } = props;
  const wrong = blamed(mistakes);
  const beforeWrongSeparator = mistakes.flatMap((mistake) => (mistake.kind === 'separator' ? mistake.places : []));
  const shown = (piece: string, place: number): JSX.Element | string => {
    if (wrong.includes(place)) return <mark>{piece}</mark>;
    const hint = hintOf(piece, round) || (wrong.length + beforeWrongSeparator.length > 0 ? '…' : '');
    if (round === 0 || !beforeWrongSeparator.includes(place)) return hint;
    const [separator] = /[^\p{L}\p{M}\p{N}]*$/u.exec(piece) as RegExpExecArray;
    return (hintOf(piece.slice(0, piece.length - separator.length), round) || '…') + separator;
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

import { Fragment, type JSX } from 'preact';
import type { Part } from '../../generator/passphrase';

interface Props {
  parts: Part[];
  /** Draws the text by CSS. A page can search real text, even in a closed shadow root, with `window.find`. */
  sealed?: boolean;
}

/** The blocks that Unicode keeps for scripts that are written from right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const SIGN = /([^\p{L}\p{M}\p{N}\p{Cf}])/u;

export function findDirection(parts: Part[]): 'ltr' | 'rtl' {
  return parts.some(({ text }) => RIGHT_TO_LEFT.test(text)) ? 'rtl' : 'ltr';
}

/** What a reader from the right takes in at once: a word, one sign, or digits and Latin text with the signs in it. */
function splitIntoRuns(parts: Part[]): Part[][] {
  const readsFromLeft = (piece?: Part): boolean => !!piece && !SIGN.test(piece.text) && !RIGHT_TO_LEFT.test(piece.text);
  const pieces = parts.flatMap((part) => part.text.split(SIGN).flatMap((text) => (text ? { ...part, text } : [])));
  const runs: Part[][] = [];
  for (const [place, piece] of pieces.entries()) {
    const last = runs.at(-1);
    const next = pieces.slice(place).find(({ text }) => !SIGN.test(text));
    if (last && readsFromLeft(last[0]) && readsFromLeft(next)) last.push(piece);
    else runs.push([piece]);
  }
  return runs;
}

/** Drawn in the order of typing. Lines break between words, and selecting the phrase adds nothing to it. */
export function Phrase({ parts, sealed }: Props): JSX.Element {
  const joined = parts.some(({ kind }, place) => kind === 'word' && parts[place + 1]?.kind === 'word');
  const direction = findDirection(parts);
  const drawParts = (some: Part[]): JSX.Element[] =>
    some.map((part, place) => (
      <Fragment key={place}>
        {part.kind === 'word' && part !== parts[0] && <wbr />}
        <span class={part.kind} data-text={sealed ? part.text : undefined}>
          {sealed ? null : part.text}
        </span>
      </Fragment>
    ));
  // Left to itself, the browser reorders signs and digits by their neighbours, and mirrors brackets.
  const drawRuns = (some: Part[]): JSX.Element[] =>
    splitIntoRuns(some).map((run, place) => (
      <bdi key={place} dir={findDirection(run)}>
        {drawParts(run)}
      </bdi>
    ));
  const draw = direction === 'rtl' ? drawRuns : drawParts;
  const tail = parts.filter(({ inTail }) => inTail);
  return (
    <p class={joined ? 'phrase joined' : 'phrase'} dir={direction} translate={false} tabIndex={sealed ? -1 : undefined}>
      {draw(parts.filter(({ inTail }) => !inTail))}
      {tail.length > 0 && (
        <span class="tail" dir="ltr">
          {drawParts(tail)}
        </span>
      )}
    </p>
  );
}

import { Fragment, type JSX } from 'preact';
import type { Part } from '../../generator/passphrase';

interface Props {
  parts: Part[];
  /** Draws the text by CSS. A page can search real text, even in a closed shadow root, with `window.find`. */
  sealed?: boolean;
}

/** Lines break between words, and selecting the phrase adds nothing to it. */
export function Phrase({ parts, sealed }: Props): JSX.Element {
  const joined = parts.some(({ kind }, place) => kind === 'word' && parts[place + 1]?.kind === 'word');
  const spansOf = (some: Part[]): JSX.Element[] =>
    some.map(({ kind, text }, place) => (
      <Fragment key={place}>
        {kind === 'word' && place > 0 && <wbr />}
        <span class={kind} data-text={sealed ? text : undefined}>
          {sealed ? null : text}
        </span>
      </Fragment>
    ));
  const tail = parts.filter(({ inTail }) => inTail);
  return (
    <p class={joined ? 'phrase joined' : 'phrase'} dir="ltr" translate={false}>
      {spansOf(parts.filter(({ inTail }) => !inTail))}
      {tail.length > 0 && <span class="tail">{spansOf(tail)}</span>}
    </p>
  );
}

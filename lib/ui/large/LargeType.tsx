import type { JSX } from 'preact';
import { splitIntoPieces } from '../../dice/practice';
import { parseHost } from '../../extension/addresses';
import { locale, type MessageKey, t } from '../../extension/i18n';
import type { Handover } from '../../extension/messages';
import { postToWorker } from '../../extension/storage/session/inbox';
import { useCopyKey } from '../hooks/use-copy-key';
import { findDirection, Phrase } from '../parts/Phrase';
import { Title } from '../parts/Title';
import { WifiCode } from './WifiCode';

/** What each character is called, where its shape alone could mislead. The first match holds. */
const NAMES: [RegExp, MessageKey][] = [
  [/ /, 'separator_space'],
  [/-/, 'separator_hyphen'],
  [/_/, 'separator_underscore'],
  [/\./, 'separator_dot'],
  [/,/, 'separator_comma'],
  [/\p{Nd}/u, 'digit'],
  [/\p{Lu}/u, 'capitalLetter'],
  [/[lo]/, 'smallLetter'],
  [/\P{L}/u, 'symbol'],
];

export function LargeType({ handover }: { handover: Handover | null }): JSX.Element {
  return (
    <main class="stack large">
      <Title>{t('largeType')}</Title>
      {handover ? <Slip {...handover} /> : <p>{t('largeGone')}</p>}
    </main>
  );
}

/** A phrase character by character, for typing elsewhere or for printing. */
function Slip({ phrase, place, account = '' }: Handover): JSX.Element {
  useCopyKey([phrase], (phrases) => postToWorker('remember', { event: { type: 'copied', phrases }, place }));
  let number = 0;
  const cell = (char: string): JSX.Element => {
    number++;
    const name = NAMES.find(([pattern]) => pattern.test(char))?.[1];
    return (
      <li key={number} value={number} class={/\p{L}/u.test(char) ? name : 'sign'}>
        <small aria-hidden="true">{number}</small>
        <b dir="ltr" translate={false}>
          {char === ' ' ? '␣' : char}
        </b>
        <small>{name && t(name)}</small>
      </li>
    );
  };
  return (
    <>
      <section class="stack slip">
        <p class="row spread">
          <strong>{parseHost(place.origin)}</strong>
          <span>{new Intl.DateTimeFormat(locale(), { dateStyle: 'long' }).format()}</span>
        </p>
        {phrase.purpose === 'wifi' && <WifiCode name={account} secret={phrase.text} />}
        <Phrase parts={phrase.parts} />
        <div class="pieces" dir={findDirection(phrase.parts)}>
          {splitIntoPieces(phrase.parts).map((piece, index) => (
            <ol class="plain" key={index}>
              {[...piece].map(cell)}
            </ol>
          ))}
        </div>
      </section>
      <div class="row">
        <button type="button" onClick={() => print()}>
          {t('printSlip')}
        </button>
        <p class="muted">{t('printSlipHelp')}</p>
      </div>
    </>
  );
}

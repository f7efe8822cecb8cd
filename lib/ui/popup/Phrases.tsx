import type { JSX } from 'preact';
import { formatRoll } from '../../wordlists/dice-numbers';
import type { WordList } from '../../wordlists/wordlist';
import { useCopyKey } from '../hooks/use-copy-key';
import { Phrase } from '../parts/Phrase';
import type { Target } from './active-tab';
import { Fate, PhraseButtons } from './PhraseButtons';
import type { Placed, RecentView } from './recent/use-recent';

interface Props {
  phrases: Placed[];
  /** The list to show each word's roll in. */
  rollsIn?: WordList;
  target?: Target;
  recent: RecentView;
}

function listRolls({ parts }: Placed, list: WordList): string {
  const words = parts.filter((part) => part.kind === 'word');
  return words.map(({ text, index }) => `${text}\u00a0${formatRoll(list, index)}`).join(' · ');
}

export function Phrases({ phrases, rollsIn, target, recent }: Props): JSX.Element {
  useCopyKey(phrases, recent.noteCopy);
  return (
    <ol class="plain items phrases">
      {phrases.map((phrase, place) => {
        const record = recent.records.find(({ id }) => id === phrase.id);
        return (
          <li class="beside" key={place}>
            <Phrase parts={phrase.parts} />
            <PhraseButtons phrase={phrase} number={place + 1} target={target} recent={recent} />
            {record && (
              <p class="muted">
                <Fate record={record} />
              </p>
            )}
            {rollsIn && (
              <p class="muted rolls" dir="ltr">
                {listRolls(phrase, rollsIn)}
              </p>
            )}
          </li>
        );
      })}
    </ol>
  );
}

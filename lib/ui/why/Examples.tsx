import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../extension/i18n';
import { generate } from '../../generator/generate';
import { characterPart } from '../../generator/passphrase';
import { below, randomFrom } from '../../generator/random';
import { DEFAULT_RECIPE } from '../../generator/recipe';
import type { WordList } from '../../wordlists/wordlist';
import { AttackerTimes } from '../parts/CrackTimes';
import { Phrase } from '../parts/Phrase';
import { Strength } from '../parts/Strength';
import { charactersToMatch, KEYBOARD } from './sums';

const random = randomFrom(crypto);

/** A phrase of so many words, the time that it takes to crack, and random characters that are as strong. */
export function Examples({ words, list }: { words: number; list: WordList }): JSX.Element | null {
  const [phrase, characters] = useMemo(() => {
    const [drawn] = generate({ recipe: { ...DEFAULT_RECIPE, list: list.id, words }, list }, 1, random).phrases;
    const length = charactersToMatch(drawn?.bits ?? 0);
    return [drawn, Array.from({ length }, () => characterPart(KEYBOARD.charAt(below(KEYBOARD.length, random))))];
  }, [words, list]);
  if (!phrase) return null;
  return (
    <>
      <div class="stack sample">
        <Phrase parts={phrase.parts} />
        <div role="status">
          <Strength bits={phrase.bits} />
        </div>
        <p class="muted">{t('whyCharacters', characters.length)}</p>
        <Phrase parts={characters} />
      </div>
      <h3>{t('crackTimes')}</h3>
      <AttackerTimes bits={phrase.bits} />
    </>
  );
}

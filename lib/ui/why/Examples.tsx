import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../extension/i18n';
import { generate } from '../../generator/generate';
import { wantedBits } from '../../generator/plan';
import { randomFrom } from '../../generator/random';
import { DEFAULT_RECIPE, LENGTH, type Recipe } from '../../generator/recipe';
import type { WordList } from '../../wordlists/wordlist';
import { AttackerTimes } from '../parts/CrackTimes';
import { Phrase } from '../parts/Phrase';
import { Strength } from '../parts/Strength';

const random = randomFrom(crypto);

/** The fewest random characters that have these bits. */
function charactersFor(bits: number, list: WordList, length = LENGTH.min): Recipe {
  const recipe: Recipe = { ...DEFAULT_RECIPE, mode: 'characters', length };
  return length >= LENGTH.max || wantedBits({ recipe, list }) >= bits ? recipe : charactersFor(bits, list, length + 1);
}

/** A phrase of so many words, the time that it takes to crack, and random characters that are as strong. */
export function Examples({ words, list }: { words: number; list: WordList }): JSX.Element | null {
  const [phrase, characters] = useMemo(() => {
    const [drawn] = generate({ recipe: { ...DEFAULT_RECIPE, list: list.id, words }, list }, 1, random).phrases;
    return drawn ? [drawn, ...generate({ recipe: charactersFor(drawn.bits, list), list }, 1, random).phrases] : [];
  }, [words, list]);
  if (!phrase || !characters) return null;
  return (
    <>
      <div class="stack sample">
        <Phrase parts={phrase.parts} />
        <div role="status">
          <Strength bits={phrase.bits} />
        </div>
        <p class="muted">{t('whyCharacters', characters.text.length)}</p>
        <Phrase parts={characters.parts} />
      </div>
      <h3>{t('crackTimes')}</h3>
      <AttackerTimes bits={phrase.bits} />
    </>
  );
}

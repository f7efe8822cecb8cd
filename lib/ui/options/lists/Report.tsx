import type { JSX } from 'preact';
import { t } from '../../../extension/i18n';
import type { Preferences } from '../../../extension/storage/schemas';
import { recipeIn } from '../../../generator/recipe';
import { filteredList } from '../../../generator/words/switches';
import { recipeBits } from '../../../generator/words/word-plan';
import type { ReadList } from '../../../wordlists/list-file/read';
import { LIST_LIMITS, ownList, usableCount } from '../../../wordlists/wordlist';
import { bitsEachText, wordsText } from '../../text/figures';

/** A user's text in a sentence keeps its own direction, and leaves the sentence's alone. */
export const isolated = (text: string): string => (/[^ -~]/.test(text) ? `\u2068${text}\u2069` : text);

/** How many of the words a default phrase draws from. Its switches, separator and capitals each rule some out. */
export function countDrawable(words: string[], preferences: Preferences): number {
  const [recipe, list] = [recipeIn(preferences), ownList('', words, false)];
  // Another list takes the place of one that the switches leave too short.
  if (usableCount(filteredList(list, recipe)) < LIST_LIMITS.fewestWords) return 0;
  // One word with nothing else left to chance.
  const capitals = recipe.capitals === 'coinFlip' ? 'each' : recipe.capitals;
  return Math.round(2 ** recipeBits({ ...recipe, words: 1, capitals, digit: 'off', symbol: false }, list));
}

interface Props {
  name: string;
  list: ReadList;
  drawable: number;
}

/** How many words a file gives, some of them, and what was left out. */
export function Report({ name, list, drawable }: Props): JSX.Element {
  const { words, omissions, unfit, dice } = list;
  // A wrong encoding shows in the words that are not ASCII.
  const accented = words.filter((word) => /[^ -~]/.test(word)).slice(0, 6);
  const samples = [...new Set([...words.slice(0, 6), ...accented])];
  return (
    <>
      <p class="import-summary">
        <strong>{wordsText(words.length)}</strong> · {drawable > 0 && `${bitsEachText(drawable)} · `}
        <bdi>{name}</bdi>
      </p>
      {drawable < words.length && <p class={drawable > 0 ? 'muted' : 'warning'}>{t('drawnFromFewer', drawable)}</p>}
      <p class="preview" translate={false}>
        {[...samples, '…', words.at(-1)].map((word, place) => [place > 0 && '  ', <bdi key={place}>{word}</bdi>])}
      </p>
      {omissions.map(({ reason, count, line, text }) => (
        <p class={reason === 'damaged' ? 'warning' : 'muted'} key={reason}>
          {t(`omitted_${reason}`, count, line, isolated(text))}
        </p>
      ))}
      {unfit ? <p class="warning">{t(`unfit_${unfit}`)}</p> : dice && <p class="muted">{t('diceOrderKept', dice)}</p>}
    </>
  );
}

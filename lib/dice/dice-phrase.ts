import { joinParts, type Passphrase } from '../generator/passphrase';
import { type Capitals, type Recipe, separatorText } from '../generator/recipe';
import { countBits } from '../generator/strength';
import { compose } from '../generator/words/compose';
import { indexSpelling } from '../generator/words/spelling';
import { findUsableWords } from '../generator/words/usable-words';
import { recipeLayout } from '../generator/words/word-plan';
import { foldRules } from '../rules/limits';
import { type WordList, withEveryEntry } from '../wordlists/wordlist';

export interface DicePhrase extends Passphrase {
  /** The recipe has random capitals, digits or symbols, which are left out. */
  plainer: boolean;
  /** The recipe's separator or capitals would have let two rolls give one text, and were changed. */
  keptApart: boolean;
}

const SEPARATORS = ['-', ' ', '.', '_', '·'];

function noRandomness(): never {
  throw new Error('A dice phrase takes no randomness from the computer.');
}

/** The rolled words in the parts of the recipe's format that need no randomness. */
export function dicePhrase(indexes: number[], list: WordList, recipe: Recipe): DicePhrase {
  // Dice can roll any entry, so none may be dropped to keep the rest apart.
  const keepsAll = ({ capitals, separator }: { capitals: Capitals; separator: string }): boolean => {
    const spelling = indexSpelling(withEveryEntry(list), capitals);
    const followers = separator.charAt(0) || spelling.units.initial;
    return findUsableWords(spelling, foldRules([]), followers).size === list.words.length;
  };

  const randomCapitals = recipe.capitals === 'oneWord' || recipe.capitals === 'coinFlip';
  const wanted = {
    capitals: randomCapitals ? 'none' : recipe.capitals,
    separator: recipe.separator === 'random' ? '-' : separatorText(recipe),
  } as const;
  const formats = [wanted.capitals, 'none' as const].flatMap((capitals) =>
    [wanted.separator, ...SEPARATORS].map((separator) => ({ capitals, separator })),
  );
  const format = formats.find(keepsAll) ?? { capitals: 'none' as const, separator: '¦' };

  const layout = {
    ...recipeLayout({ ...recipe, digit: 'off', symbol: false }),
    ...format,
    words: indexes.length,
    marks: '',
  };
  const parts = compose(layout, list, indexes, noRandomness);
  return {
    text: joinParts(parts),
    parts,
    bits: countBits({ kind: 'list', words: indexes.length, listSize: list.words.length }),
    plainer: randomCapitals || recipe.separator === 'random' || recipe.digit !== 'off' || recipe.symbol,
    keptApart: format !== formats[0],
  };
}

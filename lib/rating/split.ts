import { LONGEST_SEPARATOR, WORDS } from '../generator/recipe';
import type { WordList } from '../wordlists/wordlist';
import type { FindWords, Word } from './word-index';

/** A text in the generator's layout: `lead word extras separator … word extras tail`. */
export interface Split {
  list: WordList;
  lead: string;
  words: Word[];
  /** The digits and symbols after each word. */
  extras: string[];
  separator: string;
  tail: string;
}

interface Format {
  separator: string;
  withExcluded?: boolean;
  withTail?: boolean;
}

type Rest = Pick<Split, 'words' | 'extras' | 'tail'>;

/** Any word or year falls into three short entries around a letter or digit that it has twice. */
const FEWEST_WORDS = { beforeTail: 2, partedByLetters: 4 };
const LEAD = /^[!-@[-`{-~]/;
const EXTRAS = /^[!-@[-`{-~]{0,4}/;
const ENDING = /^[!-@[-`{-~]{0,7}$/;

const isMark = (separator: string): boolean => !/[\p{L}\p{N}]/u.test(separator);

/** Every way to read the text as the words of one list. For each list, the likelier formats come first. */
export function splitText(text: string, findWords: FindWords): Split[] {
  const found: Word[][] = [];
  const wordsAt = (start: number): Word[] => (found[start] ??= findWords(text, start));
  const countExtras = (start: number): number => EXTRAS.exec(text.slice(start))?.[0].length ?? 0;

  const read = (list: WordList, lead: string, { separator, withExcluded, withTail }: Format): Split | [] => {
    const deadEnds = new Set<number>();
    const readFrom = (start: number): Rest | undefined => {
      if (deadEnds.has(start)) return undefined;
      for (const word of wordsAt(start)) {
        if (word.list !== list || (word.isExcluded && !withExcluded)) continue;
        const end = start + word.text.length;
        for (let joint = end, last = end + (withTail ? 0 : countExtras(end)); joint <= last; joint++) {
          const rest = text.startsWith(separator, joint) && readFrom(joint + separator.length);
          if (rest) return { ...rest, words: [word, ...rest.words], extras: [text.slice(end, joint), ...rest.extras] };
        }
        const ending = text.slice(end);
        if (withTail) return { words: [word], extras: [''], tail: ending };
        if (ENDING.test(ending)) return { words: [word], extras: [ending], tail: '' };
      }
      deadEnds.add(start);
      return undefined;
    };
    const rest = readFrom(lead.length);
    const fewest = rest?.tail ? FEWEST_WORDS.beforeTail : isMark(separator) ? WORDS.min : FEWEST_WORDS.partedByLetters;
    return rest && rest.words.length >= fewest ? { list, lead, separator, ...rest } : [];
  };

  /** A custom separator can be any text that follows the first word and comes again. */
  const findSeparators = (end: number): string[] => {
    const separators: string[] = [];
    for (let start = end, last = end + countExtras(end); start <= last; start++) {
      for (let stop = start + 1; stop <= start + LONGEST_SEPARATOR; stop++) {
        if (stop >= text.length || !text.includes(text.slice(start, stop), stop)) break;
        separators.unshift(text.slice(start, stop));
      }
    }
    return separators;
  };

  return ['', ...(LEAD.exec(text) ?? [])].flatMap((lead) =>
    [...new Set(wordsAt(lead.length).map(({ list }) => list))].flatMap((list) => {
      const ends = wordsAt(lead.length).flatMap((word) => (word.list === list ? lead.length + word.text.length : []));
      const separators = [...new Set(ends.flatMap(findSeparators))];
      const formats: Format[] = [
        ...separators.filter(isMark).map((separator) => ({ separator, withExcluded: true })),
        { separator: '' },
        { separator: '', withExcluded: true },
        ...separators.filter((separator) => !isMark(separator)).map((separator) => ({ separator })),
        { separator: '', withTail: true },
      ];
      return formats.flatMap((format) => read(list, lead, format));
    }),
  );
}

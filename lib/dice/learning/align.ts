/** A word of the phrase, and the separator after it. */
export interface Expected {
  word: string;
  separator: string;
}

/** A stretch of the typed text. `place` is the word that it stands for or, for an extra one, stands before. */
export interface Step {
  kind: 'same' | 'other' | 'missing' | 'extra';
  place: number;
  word: string;
  separator: string;
}

/**
 * A fault costs about 1, so the explanation with the fewest wins, and its size breaks ties. `cutWord` is for a cut
 * between two letters: cheap where the phrase's own words touch, dear where they do not.
 */
const COST = {
  separator: 0.6,
  fault: 1,
  edit: 0.2,
  missing: 1.2,
  missingCharacter: 0.05,
  extraCharacter: 0.1,
  cutWord: { touching: 0.25, apart: 1 },
};
/** How much longer than its word a stretch may be. */
const SLACK = 16;
/** Explanations this much worse than the best are dropped, which keeps the work linear in a long phrase. */
const BEAM = 12;

const LETTER_OR_DIGIT = /[\p{L}\p{M}\p{N}]/u;

/** Small letters, each in the place of its capital. */
export function foldCase(text: string): string {
  return text.replace(/./gsu, (char) => (char.toLowerCase().length === char.length ? char.toLowerCase() : char));
}

/** The edit distance from `word` to each beginning of `text`, by its length. */
function distances(word: string, text: string): number[] {
  let column = Array.from({ length: word.length + 1 }, (_, length) => length);
  const found = [word.length];
  for (let at = 0; at < text.length; at++) {
    const next = [at + 1];
    for (let length = 1; length <= word.length; length++) {
      const replace = (column[length - 1] as number) + Number(word[length - 1] !== text[at]);
      next.push(Math.min(replace, (column[length] as number) + 1, (next[length - 1] as number) + 1));
    }
    column = next;
    found.push(next[word.length] as number);
  }
  return found;
}

interface Path {
  cost: number;
  last?: { step: Step; before: Path };
}

/** The cheapest way to read the typed text as the expected words, whatever their capitals. It needs no separators. */
export function align(typed: string, expected: Expected[]): Step[] {
  const text = foldCase(typed);
  const words = expected.map(({ word }) => foldCase(word));
  const known = new Set(words);
  const separators = [...new Set(expected.map(({ separator }) => foldCase(separator)))];
  const inWord = text.split('').map((char) => LETTER_OR_DIGIT.test(char));
  const cutCost = expected.some(({ separator }) => separator) ? COST.cutWord.apart : COST.cutWord.touching;
  const cut = (at: number): number => (inWord[at - 1] && inWord[at] ? cutCost : 0);

  /** Each stretch from `start`, as the end of its word and the end of the symbols after that. */
  function* stretches(start: number, longest: number): Generator<[number, number]> {
    for (let wordEnd = start + 1; wordEnd <= Math.min(text.length, start + longest); wordEnd++)
      for (let end = wordEnd; end <= Math.min(text.length, wordEnd + SLACK); end++) {
        yield [wordEnd, end];
        if (separators.some((separator) => separator.startsWith(text.slice(wordEnd, end + 1)))) continue;
        // Only a word of the phrase may end in a symbol, or a row of symbols would be tried in every division.
        if (inWord[end] || !(inWord[wordEnd - 1] || known.has(text.slice(start, wordEnd)))) break;
      }
  }

  let paths: (Path | undefined)[] = [{ cost: 0 }];
  for (let place = 0; place <= expected.length; place++) {
    const word = words[place];
    const next: typeof paths = [];
    const best = paths.reduce((least, path) => Math.min(least, path?.cost ?? least), Number.POSITIVE_INFINITY);
    for (let start = 0; start <= text.length; start++) {
      const before = paths[start];
      if (!before || (word !== undefined && before.cost > best + BEAM)) continue;
      const extend = (kind: Step['kind'], wordEnd: number, end: number, added: number): void => {
        const row = kind === 'extra' ? paths : next;
        const cost = before.cost + added;
        if (cost >= (row[end]?.cost ?? Number.POSITIVE_INFINITY)) return;
        const step = { kind, place, word: typed.slice(start, wordEnd), separator: typed.slice(wordEnd, end) };
        row[end] = { cost, last: { step, before } };
      };

      const longest = (word ?? words.at(-1) ?? '').length + SLACK;
      const edits = distances(word ?? '', text.slice(start, start + longest));
      for (const [wordEnd, end] of stretches(start, longest)) {
        const found = text.slice(start, wordEnd);
        const isKnown = known.has(found);
        const cuts = cut(start) + cut(end);
        const size = (end - start) * COST.extraCharacter;
        extend('extra', wordEnd, end, COST.fault + (isKnown ? Math.min(cuts, COST.separator) : size + cuts));
        if (word === undefined) continue;
        const separator = typed.slice(wordEnd, end);
        // Nothing is due after the last word that was typed.
        const fits = separator === expected[place]?.separator || wordEnd === text.length;
        const misfit = fits ? 0 : COST.separator;
        if (found === word) extend('same', wordEnd, end, misfit);
        else if (isKnown) extend('other', wordEnd, end, COST.fault + misfit / 4);
        else {
          // However unlike it is, a wrong word is one fault, and not a missing word beside an extra one.
          const unlike = Math.min((edits[wordEnd - start] as number) * COST.edit, COST.missing + size);
          extend('other', wordEnd, end, COST.fault + unlike + misfit / 4 + (cutCost < COST.fault ? 0 : cut(end)));
        }
      }
      if (word !== undefined) extend('missing', start, start, COST.missing + word.length * COST.missingCharacter);
    }
    if (word !== undefined) paths = next;
  }

  const steps: Step[] = [];
  for (let last = paths[text.length]?.last; last; last = last.before.last) steps.unshift(last.step);
  return steps;
}

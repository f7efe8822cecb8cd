import { cached } from '../../rules/cached';
import { LOWER, UPPER } from '../../rules/charset';
import type { WordList } from '../../wordlists/wordlist';
import type { Capitals } from '../recipe';
import { CASINGS, type Casing, write } from './capitals';

/** A list as one case style writes it. */
export interface Spelling {
  /** The places in the list of the words that can be used. No two of them share a form. */
  places: number[];
  /** The whole list in each casing of the style. A usable word's forms are all of one length. */
  forms: (readonly string[])[];
  /** For a form that starts others, the characters with which they carry on: `t` for `lap`, beside `laptop`. */
  continuations: Map<string, string>;
  /** Between them: every UTF-16 unit in a form, every one that starts a form, and every continuation. */
  units: { all: string; initial: string; continuing: string };
  shortest: number;
  longest: number;
  /**
   * Every word is two or more letters from a to z, with hyphens inside at most. Capitals then change no length and
   * make no two words equal, so all styles share the lower-case forms, and the letter classes of a phrase are known.
   */
  ordinary: boolean;
}

const spellings = new WeakMap<WordList, Map<string, Spelling>>();

export function indexSpelling(list: WordList, capitals: Capitals): Spelling {
  const known = cached(spellings, list, () => new Map());
  const casings = CASINGS[capitals];
  const plain = cached(known, 'plain', () => spell(list, ['plain']));
  return cached(known, casings.join(), () => (plain.ordinary ? recase(plain, casings) : spell(list, casings)));
}

function recase(plain: Spelling, casings: Casing[]): Spelling {
  const inner = (units: string): string =>
    casings.map((casing) => (casing === 'upper' ? units.toUpperCase() : units)).join('');
  const initial = casings.map((casing) => (casing === 'plain' ? LOWER : UPPER)).join('');
  return {
    ...plain,
    units: { initial, all: initial + inner(plain.units.all), continuing: inner(plain.units.continuing) },
  };
}

function spell({ words, excluded = [] }: WordList, casings: Casing[]): Spelling {
  const forms = casings.map((casing) => (casing === 'plain' ? words : words.map((word) => write(word, casing))));
  const [usual = [], other = usual] = forms;
  const unwanted = new Set(excluded);
  let places = words.map((_, place) => place);
  if (unwanted.size > 0) places = places.filter((place) => !unwanted.has(words[place] as string));
  if (other !== usual) places = places.filter((place) => usual[place]?.length === other[place]?.length);

  const written = (column: readonly string[]): readonly string[] =>
    places.length === words.length ? column : places.map((place) => column[place] as string);
  const sorted = ([] as string[]).concat(...forms.map(written)).sort();
  const { continuations, shortest, longest, hasTwins } = survey(sorted);
  if (hasTwins) places = withoutTwins(places, forms);

  const text = sorted.join('\n');
  const ordinary = !/[^a-z\n-]|^-|-$|^.$/m.test(text);
  const distinct = (units: string): string => [...new Set(units.split(''))].join('').replace('\n', '');
  const units = {
    all: ordinary ? `${LOWER}-` : distinct(text),
    initial: ordinary ? LOWER : distinct(sorted.map((form) => form.charAt(0)).join('')),
    continuing: distinct([...continuations.values()].join('')),
  };
  return { places, forms, continuations, units, shortest, longest, ordinary };
}

/** In sorted order, the forms that start with a form come straight after it. */
function survey(sorted: string[]): Pick<Spelling, 'continuations' | 'shortest' | 'longest'> & { hasTwins: boolean } {
  const continuations = new Map<string, string>();
  let shortest = Infinity;
  let longest = 0;
  let hasTwins = false;
  for (let at = 0; at < sorted.length; at++) {
    const form = sorted[at] as string;
    if (form.length < shortest) shortest = form.length;
    if (form.length > longest) longest = form.length;
    for (let longer = at + 1; sorted[longer]?.startsWith(form); longer++) {
      const next = (sorted[longer] as string).charAt(form.length);
      const known = continuations.get(form) ?? '';
      if (next === '') hasTwins = true;
      else if (!known.includes(next)) continuations.set(form, known + next);
    }
  }
  return { continuations, shortest, longest, hasTwins };
}

/** Of words that a style makes equal, such as `Internet` and `internet`, the first is kept. */
function withoutTwins(places: number[], forms: Spelling['forms']): number[] {
  const taken = new Set<string | undefined>();
  return places.filter((place) => {
    if (forms.some((column) => taken.has(column[place]))) return false;
    for (const column of forms) taken.add(column[place]);
    return true;
  });
}

import { LOWER, UPPER } from '../rules/charset';
import { CASINGS, type Casing, write } from './capitals';
import type { Capitals } from './recipe';
import type { WordList } from './wordlist';

export interface Entry {
  /** The word's place in its list. */
  index: number;
  /** The word in each casing of the style, all of one length. */
  forms: string[];
  /** The characters with which longer words carry on from this one: `t` for `lap`, beside `laptop`. */
  continuations: string;
}

/** A list as one case style writes it. No two entries share a form. */
export interface Spelling {
  entries: Entry[];
  /** At least every UTF-16 unit in any form, and at least every one that starts a form. */
  alphabet: string;
  initials: string;
  continuations: string;
  shortest: number;
  /**
   * Every word is two or more letters from a to z, with hyphens inside at most. Capitals then change no length and
   * make no two words equal, so all styles share the lower-case entries, and the letter classes of a phrase are known.
   */
  ordinary: boolean;
}

const spellings = new WeakMap<WordList, Map<string, Spelling>>();

export function spellingOf(list: WordList, capitals: Capitals): Spelling {
  const known = spellings.get(list) ?? new Map<string, Spelling>();
  spellings.set(list, known);
  const casings = CASINGS[capitals];
  const plain = known.get('plain') ?? spell(list, ['plain']);
  known.set('plain', plain);
  const spelling = known.get(casings.join()) ?? (plain.ordinary ? recase(plain, casings) : spell(list, casings));
  known.set(casings.join(), spelling);
  return spelling;
}

function recase(plain: Spelling, casings: Casing[]): Spelling {
  const inner = (units: string): string =>
    casings.map((casing) => (casing === 'upper' ? units.toUpperCase() : units)).join('');
  const initials = casings.map((casing) => (casing === 'plain' ? LOWER : UPPER)).join('');
  return { ...plain, initials, alphabet: initials + inner(plain.alphabet), continuations: inner(plain.continuations) };
}

function spell(list: WordList, casings: Casing[]): Spelling {
  const excluded = new Set(list.excluded);
  const owners = new Map<string, Entry>();
  const entries: Entry[] = [];
  let shortest = Infinity;
  // This runs between a focus and its offer, before the engine has warmed to it, so it is written as plain loops.
  words: for (let index = 0; index < list.words.length; index++) {
    const word = list.words[index] as string;
    if (excluded.size > 0 && excluded.has(word)) continue;
    const forms = [write(word, casings[0] as Casing)];
    if (casings[1]) forms.push(write(word, casings[1]));
    const { length } = forms[0] as string;
    for (let at = 0; at < forms.length; at++)
      if (owners.has(forms[at] as string) || forms[at]?.length !== length) continue words;
    const entry = { index, forms, continuations: '' };
    for (let at = 0; at < forms.length; at++) owners.set(forms[at] as string, entry);
    entries.push(entry);
    if (length < shortest) shortest = length;
  }

  const sorted = [...owners.keys()].sort();
  const text = sorted.join('\n');
  const ordinary = !/[^a-z\n-]|^-|-$|^.$/m.test(text);
  const distinct = (units: string): string => [...new Set(units.split(''))].join('').replace('\n', '');
  return {
    entries,
    shortest,
    ordinary,
    alphabet: ordinary ? `${LOWER}-` : distinct(text),
    initials: ordinary ? LOWER : distinct(sorted.map((form) => form.charAt(0)).join('')),
    continuations: distinct(markContinuations(sorted, owners)),
  };
}

/** Notes on each entry how longer words carry on from it, and returns all such characters. */
function markContinuations(sorted: string[], owners: Map<string, Entry>): string {
  let all = '';
  // In sorted order, the forms that start with a form come straight after it.
  for (let at = 0; at < sorted.length; at++) {
    const form = sorted[at] as string;
    for (let longer = at + 1; sorted[longer]?.startsWith(form); longer++) {
      const owner = owners.get(form) as Entry;
      const next = (sorted[longer] as string).charAt(form.length);
      if (owner.continuations.includes(next)) continue;
      owner.continuations += next;
      all += next;
    }
  }
  return all;
}

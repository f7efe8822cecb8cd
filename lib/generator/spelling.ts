import { CASINGS, write } from './capitals';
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
  /** Every UTF-16 unit in any form. */
  alphabet: string;
  initials: string;
  shortest: number;
  continuations: string;
  /** Whether every word starts and ends with a letter from a to z, so that its letter classes are known. */
  ordinary: boolean;
}

const spellings = new WeakMap<WordList, Map<string, Spelling>>();

export function spellingOf(list: WordList, capitals: Capitals): Spelling {
  const known = spellings.get(list) ?? new Map<string, Spelling>();
  const key = CASINGS[capitals].join();
  const spelling = known.get(key) ?? spell(list, capitals);
  spellings.set(list, known.set(key, spelling));
  return spelling;
}

function spell(list: WordList, capitals: Capitals): Spelling {
  const excluded = new Set(list.excluded);
  const owners = new Map<string, Entry>();
  const entries: Entry[] = [];
  list.words.forEach((word, index) => {
    const forms = CASINGS[capitals].map((casing) => write(word, casing));
    if (excluded.has(word) || forms.some((form) => owners.has(form) || form.length !== forms[0]?.length)) return;
    const entry = { index, forms, continuations: '' };
    for (const form of forms) owners.set(form, entry);
    entries.push(entry);
  });

  const units = new Uint8Array(0x10000);
  let alphabet = '';
  let initials = '';
  let shortest = Infinity;
  const continuations = new Set<string>();
  // In sorted order, the forms that start a form are the ones still on the stack when it is reached.
  const prefixes: string[] = [];
  for (const form of [...owners.keys()].sort()) {
    while (prefixes.length > 0 && !form.startsWith(prefixes.at(-1) as string)) prefixes.pop();
    for (const prefix of prefixes) {
      const owner = owners.get(prefix) as Entry;
      const next = form.charAt(prefix.length);
      if (!owner.continuations.includes(next)) owner.continuations += next;
      continuations.add(next);
    }
    prefixes.push(form);
    shortest = Math.min(shortest, form.length);
    if (!initials.endsWith(form.charAt(0))) initials += form.charAt(0);
    for (let at = 0; at < form.length; at++) {
      if (units[form.charCodeAt(at)]) continue;
      units[form.charCodeAt(at)] = 1;
      alphabet += form.charAt(at);
    }
  }
  const ordinary = list.words.every((word) => /^[a-z].*[a-z]$/.test(word));
  return { entries, alphabet, initials, shortest, continuations: [...continuations].join(''), ordinary };
}

import type { Sample } from '../../rules/language/choose';
import type { FormPatterns } from '../../rules/language/form-patterns';
import { normalise } from '../../rules/language/normalise';
import { listAncestors, nodesIn } from '../dom/tree';

export type Claim = 'new' | 'confirm' | 'current';

let patterns: Partial<FormPatterns> = {};
const compiled = new Map<string, RegExp>();

/** Sets the words that forms are read with: those of the languages that the worker chose for this page. */
export function setFormWords(chosen: FormPatterns): void {
  patterns = chosen;
}

/** A label or a name as the form words are matched in it, with camelCase and snake_case split into words. */
export function asWords(text: string): string {
  return normalise(text.replace(/([a-z])([A-Z])/g, '$1 $2').replaceAll('`', "'")).replace(/[ _\-[\]$.]+/g, ' ');
}

function compileMeaning(meaning: keyof FormPatterns): RegExp {
  const source = patterns[meaning] ?? '(?!)';
  const pattern = compiled.get(source) ?? new RegExp(source);
  compiled.set(source, pattern);
  return pattern;
}

const find = (meaning: keyof FormPatterns, words: string): RegExpExecArray | null =>
  compileMeaning(meaning).exec(words);

const locateMeaning = (meaning: keyof FormPatterns, words: string): number => find(meaning, words)?.index ?? Infinity;

export function says(words: string, ...meanings: (keyof FormPatterns)[]): boolean {
  return meanings.some((meaning) => locateMeaning(meaning, words) < Infinity);
}

/** The words that are left when every phrase with one of these meanings is taken out. */
export function without(words: string, ...meanings: (keyof FormPatterns)[]): string {
  return meanings.reduce((rest, meaning) => rest.split(compileMeaning(meaning)).join(' '), words);
}

export const timesSaid = (words: string, meaning: keyof FormPatterns): number =>
  words.split(compileMeaning(meaning)).length - 1;

/**
 * The clauses in which a label names its field. A rule such as "must differ from your old password" or "no repeated
 * letters" speaks of other things, and is left out.
 */
export function namingClauses(label: string): string[] {
  const [head = '', ...rest] = label.split(/[(),:;!?、]/).filter((clause) => /\p{L}/u.test(clause));
  const ruleStart = locateMeaning('contrast', head);
  return [
    ruleStart < Infinity && locateMeaning('password', head) < ruleStart ? head.slice(0, ruleStart) : head,
    ...rest.filter((clause) => !says(clause, 'contrast')),
  ];
}

/** "Confirm your current password" is current; "Confirm new password" is confirm; "New password (not your old one)" is new. */
export function claimIn(label: string): Claim | undefined {
  const words = namingClauses(label).join(',');
  if (locateMeaning('current', words) < locateMeaning('new', words)) return 'current';
  // Many languages write their prefix for "again" both with a hyphen and without.
  const spellings = `${words},${words.replace(/\b(re|ri) /g, '$1')}`;
  return says(spellings, 'confirm') ? 'confirm' : says(words, 'new') ? 'new' : undefined;
}

/** 1 for words of signing up or changing a password, -1 for words of signing in, 0 for both or neither. */
export function weighSignUp(words: string): number {
  const changes = says(words, 'password') && says(words, 'change', 'new') && !says(words, 'forgot');
  const [up = '', back = ''] = [find('signUp', words)?.[0], find('signIn', words)?.[0]];
  // The word for one may be a part of the phrase for the other.
  const counts = (own: string, other: string): boolean => own !== '' && (own === other || !other.includes(own));
  return Number(counts(up, back) || changes) - Number(counts(back, up));
}

/** The language that the page claims for a field. */
export function findLang(field: Element): string {
  const nearest = [field, ...listAncestors(field)].find((element) => element.hasAttribute('lang'));
  return nearest?.getAttribute('lang')?.slice(0, 20) ?? '';
}

/** Enough of the words around a field to tell their language, since pages often mislabel it. */
export function sampleAt(field: Element): Sample {
  const ancestors = listAncestors(field);
  const form = ancestors.find(({ localName }) => localName === 'form');
  const texts = [...ancestors.slice(0, 3), form ?? ancestors.slice(0, 6).at(-1) ?? field].flatMap((root) =>
    nodesIn(root, 150).map((node) => {
      if (node instanceof HTMLInputElement)
        return `${node.placeholder} ${node.ariaLabel ?? ''} ${node.type === 'submit' ? node.value : node.name}`;
      return node instanceof Text ? node.data.slice(0, 200).trim() : '';
    }),
  );
  return { lang: findLang(field), text: [...new Set(texts), document.title].join('\n').slice(0, 4000) };
}

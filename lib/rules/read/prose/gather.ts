import {
  ALPHANUMERIC,
  type CharSet,
  DIGITS,
  intersect,
  LETTERS,
  LOWER,
  overlaps,
  PRINTABLE,
  PUNCTUATION,
  SPECIAL,
  UPPER,
  union,
  without,
} from '../../charset';
import type { Constraint } from '../../rule';
import type { Finding } from './match';
import { charsIn, mentions, type Token } from './words/token';

type Found = Finding & { sentence: string };
type Read = Constraint & { sentence: string };
type Pool = Extract<Read, { kind: 'someOf' }>;

interface SentenceRead {
  tokens: Token[];
  findings: Found[];
}

const FOUR_CLASSES = [LOWER, UPPER, DIGITS, PUNCTUATION];
/** The findings that narrow the alphabet, and all that are no rules as they stand. */
const NARROWING: Finding['kind'][] = ['named', 'only', 'symbols', 'noSymbols', 'asciiOnly'];
const INTERIM: Finding['kind'][] = [...NARROWING, 'anySymbols', 'forbidden', 'wanted', 'pool', 'uncounted', 'quote'];

/** The rules that the sentences of some passages come to, with the strictest of each kind. */
export function gatherRules(passages: SentenceRead[][]): Read[] {
  const found = passages.flat().flatMap(({ findings }) => findings);
  const stated = found.filter((one): one is Read => !INTERIM.includes(one.kind));
  const uncounted = gatherChars(found, 'uncounted');
  const rules = [...stated, ...passages.flatMap((sentences) => gatherDemands(sentences, uncounted))];
  const demanded = rules.flatMap((rule) =>
    rule.kind === 'someOf' ? rule.classes : rule.kind === 'required' ? rule.chars : [],
  );
  const kept = new Map<string, Read>();
  for (const rule of [...rules, ...gatherAlphabet(found, demanded)]) {
    const key = JSON.stringify({ ...rule, sentence: 0, value: 0, count: 0 });
    const rival = kept.get(key);
    if (!rival || rateStrictness(rule) > rateStrictness(rival)) kept.set(key, rule);
  }
  return [...kept.values()];
}

function rateStrictness(rule: Read): number {
  const number = 'value' in rule ? rule.value : 'count' in rule ? rule.count : 0;
  return ['minLength', 'required', 'someOf'].includes(rule.kind) ? number : -number;
}

export const gatherChars = (found: Finding[], ...kinds: Finding['kind'][]): CharSet =>
  union(...found.map((one) => (kinds.includes(one.kind) && 'chars' in one ? one.chars : '')));

/** The classes that a passage demands, each by itself or as "3 of these". */
function gatherDemands(sentences: SentenceRead[], uncounted: CharSet): Read[] {
  const required: Read[] = [];
  const pools = new Set<Pool>();
  let open: Pool | undefined;
  for (const { tokens, findings } of sentences) {
    // The list under "three of these" ends with the first line that stands on its own.
    const { classes = [], count = 0 } = open ?? {};
    const standsAlone = !tokens.some(charsIn) || mentions(tokens, 'password') || classes.length >= FOUR_CLASSES.length;
    if (classes.length > count && standsAlone) open = undefined;
    for (const { count, sentence } of findings.filter((found) => found.kind === 'pool')) {
      if (open?.classes.length !== 0) open = { kind: 'someOf', count, classes: [], sentence };
      pools.add(open);
      // Of "3 of these 4", in one sentence or in two, the smaller number is the demand.
      open.count = Math.min(open.count, count);
    }
    for (const { classes, isChoice, sentence } of findings.filter((found) => found.kind === 'wanted')) {
      const anyOf = union(...classes.map(({ chars }) => chars));
      const either = classes.slice(0, 1).map(({ count }) => ({ count, chars: anyOf }));
      for (const wanted of isChoice && !open ? either : classes) {
        const chars = without(wanted.chars, uncounted) || wanted.chars;
        if (open && !open.classes.some((other) => overlaps(other, chars))) open.classes.push(chars);
        if (!open || wanted.count > 1) required.push({ kind: 'required', chars, count: wanted.count, sentence });
      }
    }
  }
  for (const pool of [...pools].filter(({ classes, count }) => classes.length < count))
    Object.assign(pool, { classes: FOUR_CLASSES, count: Math.min(pool.count, FOUR_CLASSES.length) });
  return [...required, ...pools];
}

/** The characters that a text allows and forbids. What it demands is allowed, whatever else it says. */
function gatherAlphabet(found: Found[], demanded: CharSet[]): Read[] {
  const says = (kind: Finding['kind']): boolean => found.some((one) => one.kind === kind);
  const [named, only] = [gatherChars(found, 'named', 'only'), gatherChars(found, 'only')];
  // "May contain letters and digits" may or may not shut symbols out. Leaving them out is safe either way.
  const omitsSymbols = says('noSymbols') || only !== '' || (overlaps(LETTERS, named) && overlaps(DIGITS, named));
  const isShut = omitsSymbols && !says('anySymbols') && !overlaps(PUNCTUATION, union(...demanded));
  const symbols = says('symbols') ? gatherChars(found, 'symbols') : isShut ? '' : SPECIAL;
  // "Lower-case letters only" is not widened by "at least one letter".
  const widened = union(named, ...demanded.filter((chars) => !overlaps(chars, only)));
  const chars = (only ? intersect(ALPHANUMERIC, widened) : ALPHANUMERIC) + symbols;

  const sentences = new Set(found.filter(({ kind }) => NARROWING.includes(kind)).map(({ sentence }) => sentence));
  const allowed: Read = { kind: 'allowed', chars, sentence: [...sentences].slice(0, 3).join(' ') };
  const forbidden = found.flatMap((one): Read[] => {
    const left = one.kind === 'forbidden' && without(one.chars, intersect(ALPHANUMERIC, union(...demanded)));
    return left ? [{ kind: 'forbidden', chars: left, sentence: one.sentence }] : [];
  });
  return chars.length < PRINTABLE.length || says('asciiOnly') ? [allowed, ...forbidden] : forbidden;
}

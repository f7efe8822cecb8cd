import {
  ANYTHING,
  BEYOND_ASCII,
  type CharSet,
  COMMON_SYMBOLS,
  intersect,
  isSubset,
  LOWER,
  overlaps,
  PUNCTUATION,
  UPPER,
  without,
} from './charset';
import { cover, type Demands } from './demands';
import type { Constraint, Origin, Rule } from './rule';

/** No password longer than this is made, whatever a site asks for. */
export const LONGEST_PASSWORD = 1024;
/** Nor one with more required characters than this from one source. */
const MOST_REQUIRED = 64;
const NARROWS = { forbidden: 'allowed', notFirst: 'first', notLast: 'last' } as const;

/** No more than `count` of these characters. */
export interface Cap {
  chars: CharSet;
  count: number;
}

/** A set of rules folded into one value for each kind: the strictest. */
export interface Limits {
  minLength: number;
  maxLength: number;
  maxBytes: number;
  maxRepeating: number;
  maxSequential: number;
  maxOccurrences: number;
  noWords: boolean;
  allowed: CharSet;
  first: CharSet;
  last: CharSet;
  /** Classes of which one character stands neither first nor last. Each is also a demand. */
  inside: CharSet[];
  atMost: Cap[];
  maxRun: Cap[];
  /** One character may serve several groups, but only one demand in each. Narrow demands come first. */
  demands: Demands[];
  patterns: Extract<Constraint, { kind: 'pattern' }>[];
}

export function foldRules(rules: Rule[]): Limits {
  const limits: Limits = {
    minLength: 1,
    maxLength: Infinity,
    maxBytes: Infinity,
    maxRepeating: Infinity,
    maxSequential: Infinity,
    maxOccurrences: Infinity,
    noWords: false,
    allowed: ANYTHING,
    first: ANYTHING,
    last: ANYTHING,
    inside: [],
    atMost: [],
    maxRun: [],
    demands: [],
    patterns: [],
  };
  for (const rule of rules) tighten(limits, rule);
  limits.maxLength = Math.min(limits.maxLength, limits.maxBytes);
  limits.first = intersect(limits.first, limits.allowed);
  limits.last = intersect(limits.last, limits.allowed);
  limits.demands = gatherDemands(rules, limits.allowed);
  return limits;
}

function tighten(limits: Limits, rule: Rule): void {
  switch (rule.kind) {
    case 'minLength':
      limits.minLength = Math.max(limits.minLength, rule.value);
      break;
    case 'noWords':
      limits.noWords = true;
      break;
    case 'pattern':
      limits.patterns.push(rule);
      break;
    case 'allowed':
    case 'first':
    case 'last':
      limits[rule.kind] = intersect(limits[rule.kind], rule.chars);
      break;
    case 'forbidden':
    case 'notFirst':
    case 'notLast':
      limits[NARROWS[rule.kind]] = without(limits[NARROWS[rule.kind]], rule.chars);
      break;
    case 'inside':
      limits.inside.push(rule.chars);
      break;
    case 'atMost':
    case 'maxRun':
      if (rule.count > 0) limits[rule.kind].push(rule);
      else limits.allowed = without(limits.allowed, rule.chars);
      break;
    default:
      if ('value' in rule) limits[rule.kind] = Math.min(limits[rule.kind], rule.value);
  }
}

function gatherDemands(rules: Rule[], allowed: CharSet): Demands[] {
  const groups = new Map<Origin | Rule, Demands>();
  for (const rule of rules) {
    if (rule.kind === 'required') {
      const key = rule.own ? rule.origin : rule;
      const demands = Array<CharSet>(Math.min(rule.count, MOST_REQUIRED + 1)).fill(usable(rule.chars, rule, allowed));
      groups.set(key, [...(groups.get(key) ?? []), ...demands]);
    } else if (rule.kind === 'inside') {
      groups.set(rule, [usable(rule.chars, rule, allowed)]);
    } else if (rule.kind === 'someOf') {
      const open = rule.classes.map((chars) => usable(chars, rule, allowed)).filter(Boolean);
      open.sort((a, b) => rateDisturbance(a) - rateDisturbance(b));
      const easiest = Array.from({ length: rule.count }, (_, index) => open[index] ?? '');
      groups.set(rule, easiest);
    }
  }
  const narrowFirst = [...groups.values()].map((demands) => demands.sort((a, b) => a.length - b.length));
  return narrowFirst.sort((a, b) => (a[0]?.length ?? 0) - (b[0]?.length ?? 0));
}

/** Prose that asks for "a special character" rarely means to count a hyphen, so a common one is used if it can be. */
function usable(chars: CharSet, { origin }: Rule, allowed: CharSet): CharSet {
  const open = intersect(chars, allowed);
  const inProse = ['hint', 'pasted', 'user', 'refusal'].includes(origin);
  if (!inProse || !isSubset(PUNCTUATION, chars)) return open;
  return without(open, without(PUNCTUATION, COMMON_SYMBOLS)) || open;
}

/** How much a class disturbs a phrase of lower-case words. */
function rateDisturbance(chars: CharSet): number {
  return [LOWER, UPPER, '0', chars].findIndex((set) => overlaps(set, chars));
}

/** The length of the longest text of these characters that has none more than `most` times, in either case. */
export function roomIn(chars: CharSet, most: number): number {
  return chars ? new Set(chars.toLowerCase()).size * most : 0;
}

function canHold(rules: Rule[]): boolean {
  const { minLength, maxLength, maxOccurrences, allowed, first, last, demands, atMost } = foldRules(rules);
  if (first === '' || last === '') return false;
  if (demands.some((group) => group.length > MOST_REQUIRED || group.includes(''))) return false;
  const needed = cover(demands);
  if (atMost.some(({ chars, count }) => needed.filter((set) => isSubset(set, chars)).length > count)) return false;
  const room = allowed.includes(BEYOND_ASCII) ? Infinity : roomIn(allowed, maxOccurrences);
  return Math.max(minLength, needed.length) <= Math.min(maxLength, room, LONGEST_PASSWORD);
}

/** A least set of the rules that cannot hold together, or none. */
export function findConflict(rules: Rule[]): Rule[] | undefined {
  if (canHold(rules)) return undefined;
  let conflict = rules;
  for (const rule of rules) {
    const rest = conflict.filter((other) => other !== rule);
    if (!canHold(rest)) conflict = rest;
  }
  return conflict;
}

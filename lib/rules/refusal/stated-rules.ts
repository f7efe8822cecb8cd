import { overlaps, PUNCTUATION } from '../charset';
import { checkerFor } from '../check';
import type { Language } from '../language/language';
import { foldRules } from '../limits';
import { readHints } from '../read/prose/read';
import type { Rule } from '../rule';
import type { Objection } from './answer';
import type { Message } from './messages';
import { isListing, withoutTechnical } from './technical';
import { readWording } from './wording';

export interface StatedRules {
  rules: Rule[];
  /** The first of them that the password breaks. */
  broken?: Rule;
  /** The sentences among theirs that have a figure or a word of demand. Any other may have been misread. */
  demands: string[];
}

/** Whether a shape shows if its password broke the rule. */
export function isSeenInShape({ kind }: Rule): boolean {
  return !['maxRepeating', 'maxSequential', 'maxOccurrences', 'noWords'].includes(kind);
}

/** The rules that messages state for the new password. Those with no subject count only if the password breaks one. */
export function readStatedRules(messages: Message[], shape: string, languages: Language[]): StatedRules {
  const isBroken = (rule: Rule): boolean => !checkerFor(foldRules([rule])).accepts(shape);
  const loose = readRules(messages, undefined, languages).map((rule): Rule => ({ ...rule, doubt: 'unplaced' }));
  const rules = [...readRules(messages, 'password', languages), ...(loose.some(isBroken) ? loose : [])];
  const isDemanding = (text: string): boolean =>
    /\p{N}/u.test(text) || readWording({ text }, languages, false).says('must', 'may', 'needed', 'demands', 'not');
  const sentences = new Set(rules.map(({ sentence = '' }) => sentence));
  return { rules, broken: rules.find(isBroken), demands: [...sentences].filter(isDemanding) };
}

/** What the site objected to: the rule that is broken, or else the message. */
export function describeObjection({ rules, broken }: StatedRules, message?: Message): Objection {
  if (broken) return { sentence: broken.sentence, isVague: false };
  return { sentence: message?.text.replace(/^• /, ''), isVague: rules.every(isSeenInShape) };
}

function readRules(messages: Message[], about: Message['subject'], languages: Language[]): Rule[] {
  const lines = messages.flatMap(({ text, subject }) => (subject === about && !isListing(text) ? text : []));
  // The # of an error's number and the @ of an address are no list of symbols.
  const { rules } = readHints([{ text: lines.map(withoutTechnical).join('\n\n') }], { languages, origin: 'refusal' });
  // "Needs one of ! and #" may be followed by "needs one of - and _", so it is not taken to shut other symbols out.
  const isDemand = ({ sentence }: Rule): boolean =>
    rules.some((rule) => rule.kind === 'required' && rule.sentence === sentence && overlaps(PUNCTUATION, rule.chars));
  return rules.filter((rule) => rule.kind !== 'allowed' || !isDemand(rule)).map((rule) => quoteInFull(rule, lines));
}

function quoteInFull(rule: Rule, lines: string[]): Rule {
  const { sentence = '' } = rule;
  const line = lines.find((one) => !one.includes(sentence) && withoutTechnical(one).includes(sentence));
  return line ? { ...rule, sentence: line.replace(/^• /, '') } : rule;
}

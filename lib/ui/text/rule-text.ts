import { type MessageKey, t } from '../../extension/i18n';
import type { Layout } from '../../generator/words/layout';
import {
  BEYOND_ASCII,
  type CharSet,
  DIGITS,
  intersect,
  isSubset,
  LETTERS,
  LOWER,
  overlaps,
  PRINTABLE,
  PUNCTUATION,
  SPECIAL,
  UPPER,
  without,
} from '../../rules/charset';
import type { Notice } from '../../rules/policy';
import type { Rule } from '../../rules/rule';
import { wordsText } from './figures';

/** Each class, its name, and the name for one of it. Letters come before their two halves, and leave nothing for them. */
const CLASSES = [
  [LETTERS, 'letters', 'aLetter'],
  [LOWER, 'smallLetters', 'aLower'],
  [UPPER, 'capitalLetters', 'aCapital'],
  [DIGITS, 'digits', 'aDigit'],
  [PUNCTUATION, 'symbols', 'aSymbol'],
  [' ', 'spaces', undefined],
] as const;
/** From the rule that shapes a password most to the one that shapes it least. */
const IMPORTANCE: Rule['kind'][] = [
  ...(['noWords', 'maxLength', 'maxBytes', 'allowed', 'forbidden', 'maxRun', 'atMost', 'required', 'someOf'] as const),
  ...(['minLength', 'first', 'last', 'notFirst', 'notLast', 'inside'] as const),
  ...(['maxOccurrences', 'maxRepeating', 'maxSequential', 'pattern'] as const),
];
/** A minimum above this is felt, and a maximum above it is not. */
const USUAL_LENGTH = 50;

function charsText(chars: CharSet): string {
  let rest = chars.replace(BEYOND_ASCII, '');
  const names = CLASSES.flatMap(([set, name]) => {
    if (!isSubset(set, rest)) return [];
    rest = without(rest, set);
    return t(name);
  });
  return [...names, rest.slice(0, 40)].filter(Boolean).join(t('listSeparator'));
}

function nameClass(chars: CharSet): (typeof CLASSES)[number][2] {
  const ascii = chars.replace(BEYOND_ASCII, '').replace(' ', '');
  return CLASSES.find(([set]) => isSubset(set, ascii) && isSubset(ascii, set))?.[2];
}

function classText(chars: CharSet): string {
  const name = nameClass(chars);
  return name ? t(name) : t('oneOf', charsText(chars));
}

function demandText(chars: CharSet, count: number): string {
  if (count === 1) return t('ruleNeeds', classText(chars));
  const name = nameClass(chars);
  return name ? t(`needsSeveral_${name}`, count) : t('needsSeveralOf', count, charsText(chars));
}

/** The symbols that a ban leaves, where the site named those and not the ones that it bans. */
function findListedSymbols(rule: Rule): CharSet {
  if (rule.kind !== 'forbidden' || !isSubset(rule.chars, SPECIAL + BEYOND_ASCII)) return '';
  const [banned, left] = [intersect(PUNCTUATION, rule.chars), without(PUNCTUATION, rule.chars)];
  const said = rule.sentence ?? '';
  return !isSubset(banned, said) && (left.length < banned.length || isSubset(left, said)) ? left : '';
}

/** A ban on spaces that only follows from its sentence's list of symbols. */
export function isImplied(rule: Rule, rules: Rule[]): boolean {
  const listsSymbols = (other: Rule): boolean => other.sentence === rule.sentence && findListedSymbols(other) !== '';
  return rule.kind === 'forbidden' && rule.chars === ' ' && rules.some(listsSymbols);
}

export function ruleText(rule: Rule): string {
  switch (rule.kind) {
    case 'allowed':
      return isSubset(PRINTABLE, rule.chars) ? t('ruleAscii') : t('ruleAllowed', charsText(rule.chars));
    case 'forbidden': {
      const listed = findListedSymbols(rule);
      return listed ? t('ruleOnlySymbols', [...listed].join(' ')) : t('ruleForbidden', charsText(rule.chars));
    }
    case 'first':
    case 'last':
    case 'notFirst':
    case 'notLast':
    case 'inside':
      return t(`rule_${rule.kind}`, classText(rule.chars));
    case 'atMost':
    case 'maxRun':
      return t(`rule_${rule.kind}`, charsText(rule.chars), rule.count);
    case 'required':
      return demandText(rule.chars, rule.count);
    case 'someOf':
      return t('ruleSomeOf', rule.count, rule.classes.map(charsText).join(' / '));
    case 'pattern':
      return t('rulePattern');
    case 'noWords':
      return t('ruleNoWords');
    default:
      return t(`rule_${rule.kind}`, rule.value);
  }
}

export function sourcedRuleText(rule: Rule): string {
  return `${ruleText(rule)} (${t(`origin_${rule.origin}`)})`;
}

export function byImportance(one: Rule, other: Rule): number {
  return IMPORTANCE.indexOf(one.kind) - IMPORTANCE.indexOf(other.kind);
}

function isStricter(one: Rule, other: Rule): boolean {
  if (!('value' in one) || other.kind !== one.kind) return false;
  return one.kind === 'minLength' ? one.value > other.value : one.value < other.value;
}

/** The strictest length only, and no rule that goes without saying. */
function withoutRedundant(rules: Rule[]): Rule[] {
  const isOutdone = (rule: Rule): boolean => rules.some((other) => isStricter(other, rule));
  const isObvious = (rule: Rule): boolean => rule.kind === 'allowed' && isSubset(PRINTABLE, rule.chars);
  const some = rules.filter((rule) => !isOutdone(rule) && !isImplied(rule, rules) && !isObvious(rule));
  return some.length > 0 ? some : rules;
}

export function rulesLine(rules: Rule[]): string {
  return [...new Set(withoutRedundant(rules).map(ruleText))].join(t('listSeparator'));
}

/** The one stated rule that best explains why a password looks as it does. */
export function mainRuleText(rules: Rule[]): string {
  const weight = (rule: Rule): number =>
    'value' in rule && rule.value > USUAL_LENGTH ? (rule.kind === 'minLength' ? -1 : 1) : 0;
  const stated = withoutRedundant(rules.filter(({ origin }) => origin !== 'guess' && origin !== 'purpose'));
  const [main] = stated.toSorted((one, other) => weight(one) - weight(other) || byImportance(one, other));
  return main ? ruleText(main) : '';
}

export function noticeText(notice: Exclude<Notice, { sentence: string }>): string {
  if (notice.kind !== 'overruled') return t(`notice_${notice.kind}`, t(`origin_${notice.origin}`));
  return t('noticeOverruled', [notice.rule, ...notice.by].map(sourcedRuleText).join('; '));
}

/** How a fitted layout differs from the recipe's own. */
export function changesLine(layout: Layout, wanted: Layout): string {
  const added = (kind: CharSet): number => {
    const count = ({ extras, lead, trail, number }: Layout): number =>
      [...extras, lead, trail, number ? DIGITS : ''].filter((set) => overlaps(set, kind)).length;
    return count(layout) - count(wanted);
  };
  const isJoinedAlike = layout.words <= 1 || (layout.separator === wanted.separator && !layout.marks === !wanted.marks);
  const changes = [
    layout.words !== wanted.words && wordsText(layout.words),
    !isJoinedAlike && t(layout.separator ? 'changeSeparator' : 'changeNoSeparator', layout.separator),
    layout.capitals !== wanted.capitals && t(`change_${layout.capitals}` as MessageKey),
    added(DIGITS) !== 0 && t(added(DIGITS) > 0 ? 'changeDigitAdded' : 'changeDigitDropped'),
    added(SPECIAL) !== 0 && t(added(SPECIAL) > 0 ? 'changeSymbolAdded' : 'changeSymbolDropped'),
  ];
  return changes.filter(Boolean).join(t('listSeparator'));
}

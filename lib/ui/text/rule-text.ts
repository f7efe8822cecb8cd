import { type MessageKey, t } from '../../extension/i18n';
import type { Layout } from '../../generator/words/layout';
import {
  BEYOND_ASCII,
  type CharSet,
  DIGITS,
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

const RANGES: [CharSet, string][] = [
  [LOWER, 'a–z'],
  [UPPER, 'A–Z'],
  [DIGITS, '0–9'],
];
const NAMED: [CharSet, MessageKey][] = [
  [LETTERS, 'aLetter'],
  [LOWER, 'aLower'],
  [UPPER, 'aCapital'],
  [DIGITS, 'aDigit'],
  [PUNCTUATION, 'aSymbol'],
];

function charsText(chars: CharSet): string {
  const ranges: [CharSet, string][] = [...RANGES, [PUNCTUATION, t('symbols')], [' ', t('spaces')]];
  const whole = ranges.filter(([set]) => isSubset(set, chars));
  const rest = without(chars.replace(BEYOND_ASCII, ''), whole.map(([set]) => set).join(''));
  return [...whole.map(([, name]) => name), rest.slice(0, 40)].filter(Boolean).join(' ');
}

function classText(chars: CharSet): string {
  const ascii = chars.replace(BEYOND_ASCII, '').replace(' ', '');
  const named = NAMED.find(([set]) => isSubset(set, ascii) && isSubset(ascii, set));
  return named ? t(named[1]) : t('oneOf', charsText(chars));
}

export function ruleText(rule: Rule): string {
  switch (rule.kind) {
    case 'allowed':
      return isSubset(PRINTABLE, rule.chars) ? t('ruleAscii') : t('ruleAllowed', charsText(rule.chars));
    case 'forbidden':
      return t('ruleForbidden', charsText(rule.chars));
    case 'first':
    case 'last':
      return t(`rule_${rule.kind}`, classText(rule.chars));
    case 'required':
      return rule.count === 1
        ? t('ruleNeeds', classText(rule.chars))
        : t('ruleNeedsSome', rule.count, charsText(rule.chars));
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

/** The rules in one line: each once, the strictest length only, and none that goes without saying. */
export function rulesLine(rules: Rule[]): string {
  const isOutdone = (rule: Rule): boolean =>
    'value' in rule &&
    rules.some(
      (other) =>
        other.kind === rule.kind && (rule.kind === 'minLength' ? other.value > rule.value : other.value < rule.value),
    );
  const telling = rules.filter(
    (rule) => !isOutdone(rule) && !(rule.kind === 'allowed' && isSubset(PRINTABLE, rule.chars)),
  );
  return [...new Set((telling.length > 0 ? telling : rules).map(ruleText))].join(', ');
}

export function noticeText(notice: Exclude<Notice, { kind: 'unread' }>): string {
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
  const sameJoint = layout.separator === wanted.separator && !layout.marks === !wanted.marks;
  const changes = [
    layout.words !== wanted.words && wordsText(layout.words),
    !sameJoint &&
      layout.words > 1 &&
      (layout.separator ? t('changeSeparator', layout.separator) : t('changeNoSeparator')),
    layout.capitals !== wanted.capitals && t(`change_${layout.capitals}` as MessageKey),
    added(DIGITS) !== 0 && t(added(DIGITS) > 0 ? 'changeDigitAdded' : 'changeDigitDropped'),
    added(SPECIAL) !== 0 && t(added(SPECIAL) > 0 ? 'changeSymbolAdded' : 'changeSymbolDropped'),
  ];
  return changes.filter(Boolean).join(', ');
}

import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import { keyOf } from '../../rules/dismissal';
import type { Policy } from '../../rules/policy';
import type { Rule } from '../../rules/rule';
import { ruleText } from '../text/rule-text';
import { Quote } from './Quote';

const MOST_SENTENCES = 2;
/** Rows keep their places whatever is dismissed, so that a second click undoes the first. */
const ORDER: Record<Rule['kind'], number> = {
  minLength: 0,
  maxLength: 1,
  required: 2,
  someOf: 3,
  allowed: 4,
  forbidden: 5,
  first: 6,
  last: 7,
  maxRepeating: 8,
  maxSequential: 9,
  maxOccurrences: 10,
  noWords: 11,
  pattern: 12,
};

interface Props {
  policy: Policy;
  /** Dismisses the rule with this key, or brings it back. */
  onToggle(key: string): void;
}

/** Each rule once, with every source and sentence that states it. */
export function RuleList({ policy: { rules, dismissed = [] }, onToggle }: Props): JSX.Element | null {
  const rows = new Map<string, [Rule, ...Rule[]]>();
  for (const rule of [...rules, ...dismissed]) {
    // The user's own rules are changed in the form that made them.
    const row = rule.origin === 'user' ? `own-${keyOf(rule)}` : keyOf(rule);
    rows.set(row, [...(rows.get(row) ?? []), rule] as [Rule, ...Rule[]]);
  }
  if (rows.size === 0) return null;
  const sorted = [...rows].sort(
    ([oneKey, [one]], [otherKey, [other]]) => ORDER[one.kind] - ORDER[other.kind] || (oneKey < otherKey ? -1 : 1),
  );

  return (
    <ul class="plain rules">
      {sorted.map(([key, same]) => {
        const [rule] = same;
        const isDismissed = dismissed.includes(rule);
        const text = ruleText(rule);
        const origins = new Set(same.map(({ origin }) => t(`origin_${origin}`)));
        const sentences = new Set(same.flatMap(({ sentence }) => sentence ?? []));
        return (
          <li key={key}>
            <div>
              {isDismissed ? <s>{text}</s> : text} <span class="muted">· {[...origins].join(', ')}</span>
              {[...sentences].slice(0, MOST_SENTENCES).map((sentence) => (
                <Quote key={sentence} sentence={sentence} />
              ))}
            </div>
            {rule.origin !== 'user' && (
              <button
                type="button"
                class="link"
                aria-label={t(isDismissed ? 'restoreNamed' : 'dismissNamed', text)}
                onClick={() => onToggle(key)}
              >
                {t(isDismissed ? 'restore' : 'dismiss')}
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

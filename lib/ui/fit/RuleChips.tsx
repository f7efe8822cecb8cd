import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import { ruleKey } from '../../rules/dismissal';
import type { Policy } from '../../rules/policy';
import type { Rule } from '../../rules/rule';
import { byImportance, isImplied, ruleText } from '../text/rule-text';
import { Quote } from './Quote';

interface Props {
  policy: Policy;
  /** Dismisses the rule with this key, or brings it back. */
  onToggle?(key: string): void;
}

/** The rules under their sources, each above the sentence that it was read from. */
export function RuleChips({ policy: { rules, dismissed = [] }, onToggle }: Props): JSX.Element {
  // Chips keep their places whatever is dismissed, so that a second click undoes the first.
  const sorted = [...rules, ...dismissed]
    .filter((rule, _, all) => !isImplied(rule, all))
    .sort((one, other) => byImportance(one, other) || (ruleKey(one) < ruleKey(other) ? -1 : 1));
  const chip = ([key, rule]: [string, Rule]): JSX.Element => {
    const [text, isDismissed] = [ruleText(rule), dismissed.includes(rule)];
    return (
      <li class="chip" key={key}>
        {isDismissed ? <s>{text}</s> : text}
        {/* The user's own rules are changed in the form that made them. */}
        {onToggle && rule.origin !== 'user' && rule.origin !== 'purpose' && (
          <button
            type="button"
            class="link"
            title={t(isDismissed ? 'restoreNamed' : 'dismissNamed', text)}
            aria-label={t(isDismissed ? 'restoreNamed' : 'dismissNamed', text)}
            onClick={() => onToggle(key)}
          >
            {isDismissed ? '+' : '×'}
          </button>
        )}
      </li>
    );
  };
  const sources = [...Map.groupBy(sorted, ({ origin }) => origin)].sort(([one], [other]) => (one < other ? -1 : 1));
  return (
    <>
      {sources.map(([origin, ofSource]) => (
        <div class="rules" key={origin}>
          <p class="muted">{t('fromSource', t(`origin_${origin}`))}</p>
          {[...Map.groupBy(ofSource, ({ sentence }) => sentence)].map(([sentence, some]) => (
            <div key={sentence}>
              <ul class="plain row">{[...new Map(some.map((rule) => [ruleKey(rule), rule]))].map(chip)}</ul>
              {sentence && <Quote sentence={sentence} />}
            </div>
          ))}
        </div>
      ))}
    </>
  );
}

import type { JSX } from 'preact';
import { type MessageKey, t } from '../../extension/i18n';
import type { Batch } from '../../generator/generate';
import { type Request, wordRecipeOf } from '../../generator/plan';
import { recipeLayout } from '../../generator/words/word-plan';
import { keyOf } from '../../rules/dismissal';
import type { Policy } from '../../rules/policy';
import { date as knownSitesDate } from '../../rules/read/known-sites-about.json';
import type { Rule } from '../../rules/rule';
import { changesLine, noticeText, rulesLine, sourcedRuleText } from '../text/rule-text';
import { type FormActions, FormNote } from './FormNote';
import { Quote } from './Quote';

/** bcrypt reads no further, and some servers cut a password there without a word. */
const SAFE_BYTES = 72;
const MOST_NOTICES = 3;

interface Props extends FormActions {
  request: Request;
  batch: Batch;
}

/** What the rules are, what they changed, and what to do about a weak result. */
export function FitNotes({ request, batch, ...actions }: Props): JSX.Element {
  const { fit, policy, phrases } = batch;
  if (!('plan' in fit)) {
    return (
      <>
        <p class="warning" role="alert">
          {fit.kind === 'impossible'
            ? t('conflict', [...new Set(fit.conflict.map(sourcedRuleText))].join('; '))
            : t('notFound', rulesLine(policy.rules))}
        </p>
        <Unread policy={policy} />
      </>
    );
  }
  const isPlain = fit.kind === 'words' && !fit.plan.layout.tail;
  const changes = isPlain ? changesLine(fit.plan.layout, recipeLayout(wordRecipeOf(request))) : '';
  const warnings = [
    request.list.id !== request.recipe.list && t('listMissing'),
    fit.kind === 'words' && fit.plan.list !== request.list && t('listSwapped'),
    ...[...new Set(policy.notices.flatMap((notice) => (notice.kind === 'unread' ? [] : noticeText(notice))))].slice(
      0,
      MOST_NOTICES,
    ),
  ];
  const usesList =
    policy.rules.some(({ origin }) => origin === 'site') || policy.notices.some(({ kind }) => kind === 'outdated');

  return (
    <>
      {(policy.rules.length > 0 || changes || policy.dismissed) && (
        <div class="muted">
          {ruleLines(policy.rules).map(
            ([key, rules]) => rules.length > 0 && <p key={key}>{t(key, rulesLine(rules))}</p>,
          )}
          {changes && <p>{t('adjusted', changes)}</p>}
          {policy.dismissed && <p>{t('dismissedAre', rulesLine(policy.dismissed))}</p>}
          {usesList && <p>{t('knownSitesDate', knownSitesDate)}</p>}
        </div>
      )}
      <FormNote request={request} fit={fit} {...actions} />
      {warnings.filter(Boolean).map((text) => (
        <p class="warning" key={text}>
          {text}
        </p>
      ))}
      <Unread policy={policy} />
      {phrases.some(({ text }) => new TextEncoder().encode(text).length > SAFE_BYTES) && (
        <p class="muted">{t('overBytes', SAFE_BYTES)}</p>
      )}
    </>
  );
}

/** The rules by where they came from, each once. Of a guess, the length and the alphabet say enough. */
function ruleLines(rules: Rule[]): [MessageKey, Rule[]][] {
  const learnt = rules.filter(({ origin }) => origin === 'refusal');
  const isRead = (rule: Rule): boolean =>
    rule.origin !== 'guess' && !learnt.some((other) => keyOf(other) === keyOf(rule));
  return [
    ['rulesAre', rules.filter(isRead)],
    ['rulesLearnt', learnt],
    [
      'rulesGuessed',
      rules.filter(({ origin, kind }) => origin === 'guess' && (kind === 'maxLength' || kind === 'allowed')),
    ],
  ];
}

/** The sentences that look like rules and were not understood. */
function Unread({ policy }: { policy: Policy }): JSX.Element | null {
  const sentences = [...new Set(policy.notices.flatMap((notice) => (notice.kind === 'unread' ? notice.sentence : [])))];
  if (sentences.length === 0) return null;
  return (
    <div class="warning">
      <p>{t('noticeUnread')}</p>
      {sentences.slice(0, MOST_NOTICES).map((sentence) => (
        <Quote key={sentence} sentence={sentence} />
      ))}
      {sentences.length > MOST_NOTICES && <p>{t('andMore', sentences.length - MOST_NOTICES)}</p>}
    </div>
  );
}

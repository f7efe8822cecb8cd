import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import type { Batch } from '../../generator/generate';
import type { Request } from '../../generator/plan';
import { hasSameKeys } from '../../generator/words/switches';
import type { Policy } from '../../rules/policy';
import { noticeText, rulesLine, sourcedRuleText } from '../text/rule-text';
import { type FormActions, FormNote } from './FormNote';
import { Quote } from './Quote';

/** bcrypt reads no further, and some servers cut a password there without a word. */
const SAFE_BYTES = 72;
const MOST_NOTICES = 3;

interface Props extends FormActions {
  request: Request;
  batch: Batch;
  /** The start of the one line that says why. */
  lead?: string;
}

/** One line on why the password is as it is, and whatever the user must know before taking it. */
export function FitNotes({ request, batch, lead, ...actions }: Props): JSX.Element {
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
  // What the site has itself said explains more than anything that was read.
  const learnt = rulesLine(policy.rules.filter(({ origin }) => origin === 'refusal'));
  const wantsSameKeys = request.recipe.mode === 'passphrase' && request.recipe.sameKeys;
  const warnings = [
    request.list.id !== request.recipe.list && t('listMissing'),
    fit.kind === 'words' && fit.plan.list.id !== request.list.id && t('listSwapped'),
    fit.kind === 'words' && fit.plan.list.needsInputMethod && t('needsInputMethod'),
    wantsSameKeys && !phrases.every(({ text }) => hasSameKeys(text)) && t('keysDiffer'),
    ...[...new Set(policy.notices.flatMap((notice) => ('sentence' in notice ? [] : noticeText(notice))))].slice(
      0,
      MOST_NOTICES,
    ),
  ];

  return (
    <>
      <FormNote request={request} fit={fit} lead={learnt ? t('rulesLearnt', learnt) : lead} {...actions} />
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

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../extension/i18n';
import type { Batch } from '../../generator/generate';
import type { Request } from '../../generator/plan';
import { settle } from '../../generator/settle';
import { hasSameKeys } from '../../generator/words/switches';
import { countBytes, overlaps } from '../../rules/charset';
import { listSentences } from '../../rules/policy';
import { bitsText } from '../text/figures';
import { mainRuleText, noticeText, rulesLine, sourcedRuleText } from '../text/rule-text';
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
  /** The user asks for the sentences that were set aside to be followed. */
  onFollow?(): void;
}

interface QuotesProps {
  title: string;
  sentences: string[];
  children?: JSX.Element;
}

/** One line on why the password is as it is, and whatever the user must know before taking it. */
export function FitNotes({ request, batch, lead, onFollow, ...actions }: Props): JSX.Element {
  const { fit, policy, phrases } = batch;
  const unread = <Quotes title={t('noticeUnread')} sentences={listSentences(policy, 'unread')} />;
  if (!('plan' in fit)) {
    return (
      <>
        <p class="warning" role="alert">
          {fit.kind === 'impossible'
            ? t('conflict', [...new Set(fit.conflict.map(sourcedRuleText))].join('; '))
            : t('notFound', rulesLine(policy.rules))}
        </p>
        {unread}
      </>
    );
  }
  // What the site has itself said explains more than anything that was read.
  const learnt = rulesLine(policy.rules.filter(({ origin }) => origin === 'refusal'));
  // "Fitted" is a claim about all the rules, which cannot be made beside a sentence that is not followed.
  const isQuoted = policy.notices.some((notice) => 'sentence' in notice);
  const rule = mainRuleText(policy.rules);
  const wantsSameKeys = request.recipe.mode === 'passphrase' && request.recipe.sameKeys;
  const omitted = request.recipe.mode === 'characters' ? request.recipe.omittedSymbols : '';
  const warnings = [
    request.list.id !== request.recipe.list && t('listMissing'),
    fit.kind === 'words' && fit.plan.list.id !== request.list.id && t('listSwapped'),
    fit.kind === 'words' && fit.plan.list.needsInputMethod && t('needsInputMethod'),
    wantsSameKeys && !phrases.every(({ text }) => hasSameKeys(text)) && t('keysDiffer'),
    phrases.some(({ text }) => overlaps(text, omitted)) && t('omittedSymbolUsed'),
    ...[...new Set(policy.notices.flatMap((notice) => ('sentence' in notice ? [] : noticeText(notice))))].slice(
      0,
      MOST_NOTICES,
    ),
  ];

  return (
    <>
      <FormNote
        request={request}
        fit={fit}
        lead={learnt ? t('rulesLearnt', learnt) : isQuoted ? rule && t('followsRule', rule) : lead}
        {...actions}
      />
      {warnings.filter(Boolean).map((text) => (
        <p class="warning" key={text}>
          {text}
        </p>
      ))}
      <Quotes title={t('noticeUnconfirmed')} sentences={listSentences(policy, 'unconfirmed')}>
        <Follow request={request} onFollow={onFollow} />
      </Quotes>
      {unread}
      {phrases.some(({ text }) => countBytes(text) > SAFE_BYTES) && <p class="muted">{t('overBytes', SAFE_BYTES)}</p>}
    </>
  );
}

function Quotes({ title, sentences, children }: QuotesProps): JSX.Element | null {
  if (sentences.length === 0) return null;
  return (
    <div class="warning">
      <p>{title}</p>
      {sentences.slice(0, MOST_NOTICES).map((sentence) => (
        <Quote key={sentence} sentence={sentence} />
      ))}
      {sentences.length > MOST_NOTICES && <p>{t('andMore', sentences.length - MOST_NOTICES)}</p>}
      {children}
    </div>
  );
}

/** The weaker reading, with the bits that it leaves. */
function Follow({ request, onFollow }: Pick<Props, 'request' | 'onFollow'>): JSX.Element | null {
  const { fit } = useMemo(() => settle({ ...request, followsProse: true }), [request]);
  if (!('plan' in fit)) return null;
  return (
    <button type="button" class="link" onClick={onFollow}>
      {t('followProse')} ({bitsText(fit.plan.bits)})
    </button>
  );
}

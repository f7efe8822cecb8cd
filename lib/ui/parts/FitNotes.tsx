import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import type { Batch } from '../../generator/generate';
import type { Request } from '../../generator/plan';
import { gradeOf, shown } from '../../generator/strength';
import { recipeBits, recipeLayout } from '../../generator/words/word-plan';
import type { Policy } from '../../rules/policy';
import { date as knownSitesDate } from '../../rules/read/known-sites-about.json';
import { changesLine, noticeText, rulesLine, sourcedRuleText } from '../text/rule-text';
import { Quote } from './Quote';

/** bcrypt reads no further, and some servers cut a password there without a word. */
const SAFE_BYTES = 72;
const MOST_NOTICES = 3;

interface Props {
  request: Request;
  batch: Batch;
  onPrefer?(kind: 'words' | 'characters'): void;
}

/** What the rules are, what they changed, and what to do about a weak result. */
export function FitNotes({ request, batch: { fit, policy, phrases }, onPrefer }: Props): JSX.Element {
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
  const changes = fit.kind === 'words' ? changesLine(fit.plan.layout, recipeLayout(request.recipe)) : '';
  const isWeak = gradeOf(fit.plan.bits) === 'weak';
  const rulesWeaken = shown(fit.plan.bits) < shown(recipeBits(request.recipe, request.list));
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
  const switchTo = (kind: 'words' | 'characters'): JSX.Element => (
    <button type="button" class="link" onClick={() => onPrefer?.(kind)}>
      {t(kind === 'words' ? 'useWords' : 'useCharacters')}
    </button>
  );

  return (
    <>
      {(policy.rules.length > 0 || changes || policy.dismissed) && (
        <div class="muted">
          {policy.rules.length > 0 && <p>{t('rulesAre', rulesLine(policy.rules))}</p>}
          {changes && <p>{t('adjusted', changes)}</p>}
          {policy.dismissed && <p>{t('dismissedAre', rulesLine(policy.dismissed))}</p>}
          {usesList && <p>{t('knownSitesDate', knownSitesDate)}</p>}
        </div>
      )}
      {fit.kind === 'characters' && (
        <p class={isWeak ? 'warning' : 'muted'}>
          {t(`characters_${fit.reason}`)} {isWeak && t('weakAtBest')}{' '}
          {(fit.reason === 'floor' || fit.reason === 'asked') && switchTo('words')}
        </p>
      )}
      {fit.kind === 'words' && isWeak && (
        <p class="warning">
          {t(rulesWeaken ? 'weakByRules' : 'weakRecipe')} {rulesWeaken && switchTo('characters')}
        </p>
      )}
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

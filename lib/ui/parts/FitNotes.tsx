import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import type { Batch } from '../../generator/generate';
import type { Request } from '../../generator/plan';
import { gradeOf, shown } from '../../generator/strength';
import { recipeBits, recipeLayout } from '../../generator/words/word-plan';
import { changesLine, noticeText, rulesLine, sourcedRuleText } from '../text/rule-text';

/** bcrypt reads no further, and some servers cut a password there without a word. */
const SAFE_BYTES = 72;

interface Props {
  request: Request;
  batch: Batch;
  onPrefer?(kind: 'words' | 'characters'): void;
}

/** What the rules are, what they changed, and what to do about a weak result. */
export function FitNotes({ request, batch: { fit, policy, phrases }, onPrefer }: Props): JSX.Element {
  if (fit.kind === 'impossible') {
    return (
      <p class="warning" role="alert">
        {t('conflict', fit.conflict.map(sourcedRuleText).join('; '))}
      </p>
    );
  }
  const changes = fit.kind === 'words' ? changesLine(fit.plan.layout, recipeLayout(request.recipe)) : '';
  const isWeak = gradeOf(fit.plan.bits) === 'weak';
  const rulesWeaken = shown(fit.plan.bits) < shown(recipeBits(request.recipe, request.list));
  const warnings = [
    request.list.id !== request.recipe.list && t('listMissing'),
    fit.kind === 'words' && fit.plan.list !== request.list && t('listSwapped'),
    ...policy.notices.slice(0, 3).map(noticeText),
  ];
  const switchTo = (kind: 'words' | 'characters'): JSX.Element => (
    <button type="button" class="link" onClick={() => onPrefer?.(kind)}>
      {t(kind === 'words' ? 'useWords' : 'useCharacters')}
    </button>
  );

  return (
    <>
      {(policy.rules.length > 0 || changes) && (
        <div class="muted">
          {policy.rules.length > 0 && <p>{t('rulesAre', rulesLine(policy.rules))}</p>}
          {changes && <p>{t('adjusted', changes)}</p>}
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
      {phrases.some(({ text }) => new TextEncoder().encode(text).length > SAFE_BYTES) && (
        <p class="muted">{t('overBytes', SAFE_BYTES)}</p>
      )}
    </>
  );
}

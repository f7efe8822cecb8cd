import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import type { Batch } from '../../generator/generate';
import { type Request, resolveWordRecipe } from '../../generator/plan';
import { recipeLayout } from '../../generator/words/word-plan';
import { date as knownSitesDate } from '../../rules/read/known-sites-about.json';
import { changesLine } from '../text/rule-text';
import { RuleChips } from './RuleChips';

interface Props {
  /** Absent where the phrase on screen was not made from `batch`. */
  request?: Request;
  batch: Batch;
  onToggle?(key: string): void;
}

/** Every rule with its origin, and what the rules changed in the recipe. */
export function RuleDetails({ request, batch: { fit, policy }, onToggle }: Props): JSX.Element {
  const hasOnlyWords = request && fit.kind === 'words' && !fit.plan.layout.tail;
  const changes = hasOnlyWords ? changesLine(fit.plan.layout, recipeLayout(resolveWordRecipe(request))) : '';
  const usesList =
    policy.rules.some(({ origin }) => origin === 'site') || policy.notices.some(({ kind }) => kind === 'outdated');
  return (
    <>
      <RuleChips policy={policy} onToggle={onToggle} />
      {usesList && <p class="muted">{t('knownSitesDate', knownSitesDate)}</p>}
      {changes && <p class="muted">{t('adjusted', changes)}</p>}
    </>
  );
}

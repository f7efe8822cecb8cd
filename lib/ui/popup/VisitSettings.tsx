import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import { BATCH } from '../../generator/generate';
import type { Passphrase } from '../../generator/passphrase';
import type { Purpose } from '../../generator/recipe';
import type { Settings } from '../hooks/use-settings';
import { bindControls, Check, NumberField } from '../parts/controls';
import { Fold } from '../parts/Fold';
import { Phrase } from '../parts/Phrase';
import {
  CharacterFields,
  FormatFields,
  LeastBitsField,
  ListField,
  ModeField,
  Presets,
  SizeField,
} from '../parts/RecipeFields';
import { bitsText } from '../text/figures';
import { RulesBox } from './RulesBox';
import type { Visit } from './use-visit';

interface Props {
  visit: Visit;
  settings: Settings;
  purpose: Purpose;
  /** The first phrase, which stays in sight while the others are scrolled away. */
  sample?: Passphrase;
}

/** A fold that the user opens at the foot of the popup would show little but its title. */
function showOpened({ target }: Event): void {
  if (target instanceof HTMLDetailsElement && target.open && target.contains(document.activeElement))
    requestAnimationFrame(() => target.scrollIntoView({ block: 'nearest' }));
}

/** An account's or a master password follows the user's recipe. The other purposes take only its word list. */
export function VisitSettings({ visit, settings, purpose, sample }: Props): JSX.Element {
  const { differs } = visit;
  const recipe = purpose === 'account' ? visit.preferences : { ...visit.preferences, mode: 'passphrase' as const };
  const fields = { recipe, onChange: visit.change };
  const control = bindControls(recipe, visit.change);
  const hasRecipe = purpose === 'account' || purpose === 'master';
  return (
    <div class="stack settings" onToggleCapture={showOpened}>
      <div class="row spread">
        {hasRecipe && <SizeField {...fields} />}
        {purpose === 'account' && <ModeField {...fields} />}
      </div>
      {recipe.mode === 'characters' && <CharacterFields {...fields} />}
      <Fold title={t('moreSettings')} startsOpen={visit.pasted !== undefined}>
        {sample && (
          <div class="glimpse" aria-hidden="true" data-text={bitsText(sample.bits)}>
            <Phrase parts={sample.parts} sealed />
          </div>
        )}
        {purpose === 'account' && <Presets {...fields} />}
        {!hasRecipe && <ListField {...control('list')} />}
        {hasRecipe && recipe.mode === 'passphrase' && <LeastBitsField {...fields} />}
        {hasRecipe && recipe.mode === 'passphrase' && <FormatFields {...fields} />}
        <NumberField {...control('count', t('howMany'))} range={BATCH} />
        <Check
          label={t('showRollsOfWords')}
          value={!!visit.showsRolls}
          onChange={(showsRolls) => visit.set({ showsRolls })}
        />
        <RulesBox visit={visit} />
      </Fold>
      <div class={differs ? 'row visit differs' : 'row visit'}>
        <p role="status">{differs && t('differsFromDefault')}</p>
        {differs && (
          <button type="button" class="link" onClick={() => visit.set({ settings: {} })}>
            {t('backToDefault')}
          </button>
        )}
        <button
          type="button"
          class="link"
          aria-disabled={!differs}
          onClick={() => differs && settings.change(visit.settings)}
        >
          {t('makeDefault')}
        </button>
      </div>
      <p class="warning" role="alert">
        {settings.outcome?.saved === false && settings.outcome.text}
      </p>
    </div>
  );
}

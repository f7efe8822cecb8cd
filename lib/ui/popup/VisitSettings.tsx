import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import { BATCH } from '../../generator/generate';
import type { Settings } from '../hooks/use-settings';
import { NumberField } from '../parts/controls';
import { Fold } from '../parts/Fold';
import { FormatFields, MainFields, Presets } from '../parts/RecipeFields';
import { RulesBox } from './RulesBox';
import type { Visit } from './use-visit';

/** The settings have little room, so a fold that is opened takes all of it. */
function showFromTop({ target }: Event): void {
  if (target instanceof HTMLDetailsElement && target.open && target.contains(document.activeElement))
    requestAnimationFrame(() => target.scrollIntoView({ block: 'start' }));
}

export function VisitSettings({ visit, settings }: { visit: Visit; settings: Settings }): JSX.Element {
  const { preferences, differs } = visit;
  const fields = { recipe: preferences, onChange: visit.change };
  const failure = settings.outcome?.saved === false ? settings.outcome.text : null;
  return (
    <div class="stack settings">
      <MainFields {...fields} />
      <div class="row folds" onToggleCapture={showFromTop}>
        <Fold title={t('moreSettings')}>
          <Presets {...fields} />
          {preferences.mode === 'passphrase' && <FormatFields {...fields} />}
          <NumberField
            label={t('howMany')}
            range={BATCH}
            value={preferences.count}
            onChange={(count) => visit.change({ count })}
          />
        </Fold>
        <RulesBox visit={visit} />
      </div>
      <div class={differs ? 'row occasion differs' : 'row occasion'}>
        <p role="status">{t(differs ? 'differsFromDefault' : 'asDefault')}</p>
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
        {failure}
      </p>
    </div>
  );
}

import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import { useBatch } from '../hooks/use-batch';
import type { Settings } from '../hooks/use-settings';
import { FitNotes } from '../parts/FitNotes';
import { Panel } from '../parts/Panel';
import { Phrase } from '../parts/Phrase';
import { FormatFields, MainFields, Presets } from '../parts/RecipeFields';
import { Strength } from '../parts/Strength';
import { crackTimeText } from '../text/figures';

export function DefaultRecipe({ preferences, change }: Settings): JSX.Element {
  const result = useBatch(preferences, { count: 1 });
  const sample = result?.batch.phrases[0];
  const fields = { recipe: preferences, onChange: change };
  return (
    <Panel title={t('defaultRecipe')}>
      <MainFields {...fields} />
      {preferences.mode === 'passphrase' && <FormatFields {...fields} />}
      <Presets {...fields} />
      {sample && (
        <div class="stack sample">
          <Phrase parts={sample.parts} />
          <Strength bits={sample.bits} />
          <p class="muted">{crackTimeText(sample.bits)}</p>
          <FitNotes {...result} />
        </div>
      )}
    </Panel>
  );
}

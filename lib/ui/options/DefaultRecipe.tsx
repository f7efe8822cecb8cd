import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import { FitNotes } from '../FitNotes';
import { crackTimeText } from '../figures';
import { Panel } from '../Panel';
import { Phrase } from '../Phrase';
import { FormatFields, Presets, WordsField } from '../RecipeFields';
import { Strength } from '../Strength';
import { useBatch } from '../use-batch';
import type { Settings } from '../use-settings';

export function DefaultRecipe({ preferences, change }: Settings): JSX.Element {
  const result = useBatch(preferences, { count: 1 });
  const sample = result?.batch.phrases[0];
  const fields = { recipe: preferences, onChange: change };
  return (
    <Panel title={t('defaultRecipe')}>
      <WordsField {...fields} />
      <FormatFields {...fields} />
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

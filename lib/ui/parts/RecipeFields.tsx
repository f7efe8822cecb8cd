import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import { loadWordList } from '../../extension/load-wordlist';
import { listForPreset, PRESETS, type Preset, presetRecipe } from '../../generator/presets';
import {
  CAPITALS,
  DIGIT_STYLES,
  isSeparator,
  LONGEST_SEPARATOR,
  type Recipe,
  SEPARATORS,
  WORDS,
} from '../../generator/recipe';
import { COMMON_SYMBOLS } from '../../rules/charset';
import { useListNames } from '../hooks/use-lists';
import { Check, Choice, NumberField, TypedField, UNRECORDED } from './controls';

interface Props {
  recipe: Recipe;
  onChange(changes: Partial<Recipe>): void;
}

export function WordsField({ recipe, onChange }: Props): JSX.Element {
  return (
    <NumberField label={t('words')} range={WORDS} value={recipe.words} onChange={(words) => onChange({ words })} />
  );
}

export function Presets({ recipe, onChange }: Props): JSX.Element {
  const apply = async (preset: Preset): Promise<void> =>
    onChange(presetRecipe(preset, await loadWordList(listForPreset(preset, recipe)), recipe));
  return (
    <fieldset class="row presets">
      <legend class="unseen">{t('presets')}</legend>
      {(Object.keys(PRESETS) as Preset[]).map((preset) => (
        <button type="button" key={preset} onClick={() => apply(preset)}>
          {t(`preset_${preset}`)}
        </button>
      ))}
    </fieldset>
  );
}

export function ListField({ value, onChange }: { value: string; onChange(id: string): void }): JSX.Element {
  const names = useListNames();
  const known = names.some(([id]) => id === value);
  return (
    <Choice
      label={t('list')}
      value={value}
      onChange={onChange}
      options={known ? names : [...names, [value, t('listAbsent')]]}
    />
  );
}

/** Every setting of a recipe but the number of words. */
export function FormatFields({ recipe, onChange }: Props): JSX.Element {
  return (
    <>
      <ListField value={recipe.list} onChange={(list) => onChange({ list })} />
      <Choice
        label={t('separator')}
        value={recipe.separator}
        onChange={(separator) => onChange({ separator })}
        options={SEPARATORS.map((name) => [name, t(`separator_${name}`)])}
      />
      {recipe.separator === 'custom' && (
        <TypedField
          label={t('customSeparator')}
          value={recipe.customSeparator}
          onChange={(customSeparator) => onChange({ customSeparator })}
          parse={(value) => (isSeparator(value) ? { value } : undefined)}
          error={t('badSeparator', LONGEST_SEPARATOR)}
          attributes={{ type: 'text', ...UNRECORDED }}
        />
      )}
      <Choice
        label={t('capitals')}
        value={recipe.capitals}
        onChange={(capitals) => onChange({ capitals })}
        options={CAPITALS.map((name) => [name, t(`capitals_${name}`)])}
      />
      <Choice
        label={t('digit')}
        value={recipe.digit}
        onChange={(digit) => onChange({ digit })}
        options={DIGIT_STYLES.map((name) => [name, t(`digit_${name}`)])}
      />
      <Check label={t('addSymbol', COMMON_SYMBOLS)} value={recipe.symbol} onChange={(symbol) => onChange({ symbol })} />
    </>
  );
}

import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { t } from '../../extension/i18n';
import { loadWordList } from '../../extension/load-wordlist';
import { listForPreset, PRESETS, type Preset, presetRecipe } from '../../generator/presets';
import {
  CAPITALS,
  DIGIT_STYLES,
  isSeparator,
  LEAST_BITS,
  LENGTH,
  LONGEST_SEPARATOR,
  MODES,
  PIN_LENGTH,
  type Recipe,
  SEPARATORS,
  SWITCHES,
  WORDS,
} from '../../generator/recipe';
import { hasSameKeys, onSameKeys } from '../../generator/words/switches';
import { CLASSES, type ClassName } from '../../rules/adjustment';
import { COMMON_SYMBOLS, intersect, LOOK_ALIKES, PUNCTUATION, union } from '../../rules/charset';
import { builtInName, useListNames } from '../hooks/use-lists';
import { useListInUse, useSwitchChanges } from '../hooks/use-switches';
import { bindControls, Check, Choice, NumberField, TypedField, UNRECORDED, wholeIn } from './controls';

interface Props {
  recipe: Recipe;
  onChange(changes: Partial<Recipe>): void;
}

export function ModeField({ recipe, onChange }: Props): JSX.Element {
  const group = useId();
  return (
    <fieldset class="row modes">
      <legend class="unseen">{t('mode')}</legend>
      {MODES.map((name) => (
        <label key={name}>
          <input type="radio" name={group} checked={name === recipe.mode} onChange={() => onChange({ mode: name })} />
          {t(`mode_${name}`)}
        </label>
      ))}
    </fieldset>
  );
}

const SIZES = { passphrase: ['words', WORDS], characters: ['length', LENGTH], pin: ['pinLength', PIN_LENGTH] } as const;

/** The setting that decides a password's size. */
export function SizeField({ recipe, onChange }: Props): JSX.Element {
  const [name, range] = SIZES[recipe.mode];
  const control = bindControls(recipe, onChange);
  return <NumberField key={name} {...control(name)} range={range} />;
}

export function LeastBitsField({ recipe, onChange }: Props): JSX.Element {
  return (
    <TypedField
      label={t('leastBits')}
      value={recipe.leastBits || undefined}
      onChange={(leastBits = 0) => onChange({ leastBits })}
      parse={(text, { validity }) =>
        /^0?$/.test(text) && !validity.badInput ? { value: undefined } : wholeIn(text, LEAST_BITS)
      }
      error={t('wholeNumber', LEAST_BITS.min, LEAST_BITS.max)}
      attributes={{ type: 'number', ...LEAST_BITS }}
    />
  );
}

export function CharacterFields({ recipe, onChange }: Props): JSX.Element {
  const { classes } = recipe;
  const control = bindControls(recipe, onChange);
  return (
    <>
      <fieldset class="row classes">
        <legend class="unseen">{t('classes')}</legend>
        {(Object.keys(CLASSES) as ClassName[]).map((name) => (
          <Check
            key={name}
            label={t(`class_${name}`)}
            value={classes.includes(name)}
            // The last class cannot be turned off.
            disabled={classes.length === 1 && classes.includes(name)}
            onChange={(on) =>
              onChange({ classes: on ? [...classes, name] : classes.filter((other) => other !== name) })
            }
          />
        ))}
      </fieldset>
      {classes.includes('symbol') && (
        <TypedField
          {...control('omittedSymbols')}
          // A symbol outside ASCII, such as £, is left out already.
          parse={(text) => (/[a-z\d]/i.test(text) ? undefined : { value: union(intersect(text, PUNCTUATION)) })}
          error={t('onlySymbols')}
          attributes={{ type: 'text', ...UNRECORDED }}
        />
      )}
      <Check {...control('noLookAlikes', t('noLookAlikes', [...LOOK_ALIKES].join(' ')))} />
    </>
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

interface ListProps {
  value: string;
  /** The list that the words come from, which the switches can make another. */
  used?: string;
  onChange(id: string): void;
}

export function ListField({ value, used = value, onChange }: ListProps): JSX.Element {
  const names = useListNames();
  const known = names.some(([id]) => id === value);
  return (
    <Choice
      label={t('list')}
      help={used !== value ? t('listFilteredOut', builtInName(used)) : undefined}
      value={value}
      onChange={onChange}
      options={known ? names : [...names, [value, t('listAbsent')]]}
    />
  );
}

/** Every setting of a passphrase but its size. */
export function FormatFields({ recipe: chosen, onChange }: Props): JSX.Element {
  const recipe = onSameKeys(chosen);
  const { sameKeys } = recipe;
  const control = bindControls(recipe, onChange);
  const overridden = { disabled: sameKeys, help: sameKeys ? t('setBySameKeys') : undefined };
  const separators = SEPARATORS.filter((separator) => onSameKeys({ ...recipe, separator }).separator === separator);
  const used = useListInUse(recipe);
  const switchChanges = useSwitchChanges(chosen);
  return (
    <>
      <ListField {...control('list')} used={used} />
      <Choice {...control('separator')} options={separators.map((name) => [name, t(`separator_${name}`)])} />
      {recipe.separator === 'custom' && (
        <TypedField
          {...control('customSeparator')}
          parse={(value) => (isSeparator(value) && (!sameKeys || hasSameKeys(value)) ? { value } : undefined)}
          error={[t('badSeparator', LONGEST_SEPARATOR), ...(sameKeys ? [t('sameKeysHelp')] : [])].join(' ')}
          attributes={{ type: 'text', ...UNRECORDED }}
        />
      )}
      <Choice {...control('capitals')} options={CAPITALS.map((name) => [name, t(`capitals_${name}`)])} />
      <Choice {...overridden} {...control('digit')} options={DIGIT_STYLES.map((name) => [name, t(`digit_${name}`)])} />
      <Check {...overridden} {...control('symbol', t('addSymbol', COMMON_SYMBOLS))} />
      {SWITCHES.map((name) => (
        <Check
          key={name}
          label={t(name)}
          help={t(`${name}Help`)}
          value={recipe[name]}
          disabled={!switchChanges}
          onChange={(on) => switchChanges && onChange(switchChanges(name, on))}
        />
      ))}
    </>
  );
}

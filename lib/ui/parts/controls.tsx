import type { JSX, TargetedInputEvent } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { type MessageKey, t } from '../../extension/i18n';

interface Control<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
  help?: string;
  disabled?: boolean;
}

/** Gives the props that tie a control to one of these settings. Its label is the string of the same name, if none is given. */
export function bindControls<Values>(values: Values, onChange: (changes: Partial<Values>) => unknown) {
  return <Key extends keyof Values>(key: Key, label = t(key as MessageKey)): Control<Values[Key]> => ({
    label,
    value: values[key],
    onChange: (value) => onChange({ [key]: value } as unknown as Partial<Values>),
  });
}

/** What stands under the control with this id: its error, or else its help. */
function Note({ id, help, error }: { id: string; help?: string; error?: string }): JSX.Element | null {
  if (!error && !help) return null;
  return (
    <p id={`${id}-note`} class={error ? 'warning' : 'muted'} role={error ? 'alert' : undefined}>
      {error || help}
    </p>
  );
}

interface Parsed<Value> extends Control<Value> {
  /** The value that the text stands for, or nothing if it is not a sound one. */
  parse(text: string, input: HTMLInputElement): { value: Value } | undefined;
  error: string;
  attributes: { type: 'number' | 'text'; min?: number; max?: number };
}

/** Applies each sound entry as it is typed. An unsound one stays on screen with a message, and changes nothing. */
export function TypedField<Value>(props: Parsed<Value>): JSX.Element {
  const { label, value, onChange, help, parse, error, attributes } = props;
  const id = useId();
  const [draft, setDraft] = useState<{ text: string; sound: boolean; isDeleting: boolean; over: Value }>();
  const settled = useRef(value);
  const live = draft?.over === value ? draft : undefined;
  if (!live) settled.current = value;
  const text = live?.text ?? String(value ?? '');
  const isUnsound = live?.sound === false;
  const refusal = typeof value === 'number' ? `${error} ${t('valueKept', value)}` : error;

  const onInput = ({ currentTarget: input, inputType }: TargetedInputEvent<HTMLInputElement>): void => {
    const parsed = parse(input.value, input);
    // On the way to 500, the 5 was applied. Only a value that the user went on from in the same way is such a step.
    const isDeleting = inputType?.startsWith('delete');
    const goesOn = isDeleting ? live?.isDeleting : input.value.startsWith(text) || input.validity.badInput;
    if (!goesOn) settled.current = value;
    const next = parsed ? parsed.value : settled.current;
    setDraft({ text: input.value, sound: parsed !== undefined, isDeleting, over: next });
    if (next !== value) onChange(next);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        {...(attributes as object)}
        id={id}
        aria-describedby={isUnsound || help ? `${id}-note` : undefined}
        aria-invalid={isUnsound || undefined}
        value={text}
        onInput={onInput}
        onChange={() => live?.sound && setDraft(undefined)}
      />
      <Note id={id} help={help} error={isUnsound ? refusal : undefined} />
    </div>
  );
}

type Range = { min: number; max: number };

export function wholeIn(text: string, { min, max }: Range): { value: number } | undefined {
  const value = text === '' ? Number.NaN : Number(text);
  return Number.isInteger(value) && value >= min && value <= max ? { value } : undefined;
}

export function NumberField({ range, ...control }: Control<number> & { range: Range }): JSX.Element {
  return (
    <TypedField
      {...control}
      parse={(text) => wholeIn(text, range)}
      error={t('wholeNumber', range.min, range.max)}
      attributes={{ type: 'number', ...range }}
    />
  );
}

export function Choice<Value extends string | number>(
  props: Control<Value> & { options: [Value, string][] },
): JSX.Element {
  const { label, value, onChange, help, options, disabled } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        aria-describedby={help && `${id}-note`}
        value={value}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]?.[0] as Value)}
      >
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
      <Note id={id} help={help} />
    </div>
  );
}

export function Check({ label, value, onChange, help, disabled }: Control<boolean>): JSX.Element {
  const id = useId();
  return (
    <div class="check">
      <input
        id={id}
        type="checkbox"
        checked={value}
        disabled={disabled}
        aria-describedby={help && `${id}-note`}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <div>
        <label for={id}>{label}</label>
        <Note id={id} help={help} />
      </div>
    </div>
  );
}

/** For boxes that hold a secret: nothing typed in them is remembered, corrected or sent to a spelling service. */
export const UNRECORDED = { autocomplete: 'off', autocapitalize: 'off', spellcheck: false } as const;

import type { ComponentChildren, JSX, TargetedInputEvent } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { t } from '../../extension/i18n';

interface Control<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
  help?: string;
}

interface Wiring {
  id: string;
  'aria-describedby'?: string;
  'aria-invalid'?: boolean;
}

function Field(props: {
  label: string;
  help?: string;
  error?: string;
  children(wiring: Wiring): ComponentChildren;
}): JSX.Element {
  const { label, help, error, children } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({
        id,
        'aria-describedby': error || help ? `${id}-note` : undefined,
        'aria-invalid': error ? true : undefined,
      })}
      {error ? (
        <p id={`${id}-note`} class="warning" role="alert">
          {error}
        </p>
      ) : (
        help && (
          <p id={`${id}-note`} class="muted">
            {help}
          </p>
        )
      )}
    </div>
  );
}

interface Parsed<Value> extends Control<Value> {
  /** The value that the text stands for, or nothing if it is not a sound one. */
  parse(text: string, input: HTMLInputElement): { value: Value } | undefined;
  error: string;
  attributes: { type: 'number' | 'text'; min?: number; max?: number };
}

/** Applies each sound entry as it is typed. An unsound one stays on screen with a message, and changes nothing. */
export function TypedField<Value>({
  label,
  value,
  onChange,
  help,
  parse,
  error,
  attributes,
}: Parsed<Value>): JSX.Element {
  const [draft, setDraft] = useState<{ text: string; sound: boolean; isDeleting: boolean; over: Value }>();
  const settled = useRef(value);
  const live = draft?.over === value ? draft : undefined;
  if (!live) settled.current = value;
  const text = live?.text ?? String(value ?? '');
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
    <Field label={label} help={help} error={live?.sound === false ? refusal : undefined}>
      {(wiring) => (
        <input
          {...(attributes as object)}
          {...wiring}
          value={text}
          onInput={onInput}
          onChange={() => live?.sound && setDraft(undefined)}
        />
      )}
    </Field>
  );
}

export function wholeIn(text: string, { min, max }: { min: number; max: number }): { value: number } | undefined {
  const value = text === '' ? Number.NaN : Number(text);
  return Number.isInteger(value) && value >= min && value <= max ? { value } : undefined;
}

export function NumberField({
  range,
  ...control
}: Control<number> & { range: { min: number; max: number } }): JSX.Element {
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
  props: Control<Value> & { options: [Value, string][]; disabled?: boolean },
): JSX.Element {
  const { label, value, onChange, help, options, disabled } = props;
  return (
    <Field label={label} help={help}>
      {(wiring) => (
        <select
          {...wiring}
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
      )}
    </Field>
  );
}

export function Check({
  label,
  value,
  onChange,
  help,
  disabled,
}: Control<boolean> & { disabled?: boolean }): JSX.Element {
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
        {help && (
          <p id={`${id}-note`} class="muted">
            {help}
          </p>
        )}
      </div>
    </div>
  );
}

/** For boxes that hold a secret: nothing typed in them is remembered, corrected or sent to a spelling service. */
export const UNRECORDED = { autocomplete: 'off', autocapitalize: 'off', spellcheck: false } as const;

import type { ComponentChildren, JSX, TargetedSubmitEvent } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../extension/i18n';
import { UNRECORDED } from '../parts/controls';

interface Props {
  label: string;
  action: string;
  /** Refuses what is pasted or dropped. */
  fromMemory?: boolean;
  news?: { text: string; isFault: boolean };
  /** Says whether the text was taken, so that the box is emptied. */
  onSubmit(typed: string): boolean;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** The box is no password field: those take no input method, and make the browser offer to save what they hold. */
export function PhraseForm({ label, action, fromMemory, news, onSubmit, children }: Props): JSX.Element {
  const id = useId();
  const box = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const [pasted, setPasted] = useState(false);
  // Emptying a box leaves its text in reach of Undo, so each attempt has a new one.
  const [taken, setTaken] = useState(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new box takes the focus.
  useLayoutEffect(() => box.current?.focus(), [taken]);

  const refuse = (event: Event): void => {
    if (!fromMemory) return;
    event.preventDefault();
    setPasted(true);
  };
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    setPasted(false);
    box.current?.focus();
    if (!onSubmit(typed)) return;
    setTyped('');
    setTaken(taken + 1);
  };
  const shown = pasted ? { text: t('noPasting'), isFault: true } : news;

  return (
    <form class="stack" onSubmit={submit}>
      <label for={id}>{label}</label>
      <input
        key={taken}
        id={id}
        ref={box}
        class="typing"
        type="text"
        dir="auto"
        {...UNRECORDED}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onPaste={refuse}
        onDrop={refuse}
        // A held Enter would wipe the verdict with that on an empty box.
        onKeyDown={(event) => event.key === 'Enter' && event.repeat && event.preventDefault()}
      />
      <p class={shown?.isFault ? 'warning verdict' : 'verdict'} role="status">
        {shown?.text}
      </p>
      <div class="row">
        <button type="submit" class="primary">
          {action}
        </button>
        {children}
      </div>
    </form>
  );
}

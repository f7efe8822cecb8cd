import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { usePassing } from '../hooks/use-passing';
import type { Settings } from '../hooks/use-settings';
import type { UndoHistory } from '../parts/Undoable';

const SAVED_MILLISECONDS = 4000;

/** What came of the latest actions. Good news passes, and a failure stays until the next change. */
export function Notices({ outcome, history }: Pick<Settings, 'outcome'> & { history: UndoHistory }): JSX.Element {
  const [passed, setPassed] = useState<typeof outcome>();
  const shown = outcome === passed ? undefined : outcome;
  const line = usePassing<HTMLParagraphElement>(shown?.saved && shown, SAVED_MILLISECONDS, () => setPassed(outcome));
  return (
    <div class="notices">
      <div class="toasts">
        <p ref={line} class={shown?.saved === false ? 'warning' : 'saved'} role="status">
          {shown?.text}
        </p>
        {history.notice}
      </div>
    </div>
  );
}

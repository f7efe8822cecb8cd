import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../extension/i18n';
import { usePassing } from '../hooks/use-passing';
import { failureText } from '../text/failure';

const NEWS_MILLISECONDS = 10_000;

export interface Done {
  /** What happened, in one sentence. */
  news: string;
  /** The button that did it. */
  action: string;
  /** Absent where nothing changed. */
  undo?(): Promise<unknown>;
}

export interface UndoHistory {
  /** Runs a task that can be taken back, and reports its failure. */
  run(task: () => Promise<Done | undefined>): void;
  /** Takes the news away, once something else has happened. Its step can still be taken back. */
  dismiss(): void;
  /** The latest news, with the button that takes the latest step back. */
  notice: JSX.Element;
}

/** The steps that a page can take back, newest first, for as long as it is open. */
export function useUndoHistory(): UndoHistory {
  const [history, setHistory] = useState({ steps: [] as Done[], news: '', failed: false });
  const { steps, news, failed } = history;
  const dismiss = (): void => setHistory((now) => (now.news ? { ...now, news: '', failed: false } : now));
  const box = usePassing<HTMLDivElement>(news && !failed && history, NEWS_MILLISECONDS, dismiss);
  const button = useRef<HTMLButtonElement>(null);
  const [last] = steps;
  useEffect(() => {
    // The button that was pressed may have gone with its row.
    if (last && news && document.activeElement === document.body) button.current?.focus({ preventScroll: true });
  });
  const fail = (failure: Error): void => setHistory((now) => ({ ...now, news: failureText(failure), failed: true }));
  const record = (done: Done | undefined): void =>
    done &&
    setHistory((now) => ({ steps: done.undo ? [done, ...now.steps] : now.steps, news: done.news, failed: false }));
  const undo = async (step: Done): Promise<void> => {
    await step.undo?.();
    setHistory((now) => ({ steps: now.steps.filter((other) => other !== step), news: t('undone'), failed: false }));
  };

  const notice = (
    <div class="row undo" ref={box}>
      <p class={failed ? 'warning' : undefined} role="status">
        {news || null}
      </p>
      {last && (
        <OnePress inner={button} name={t('undoNamed', last.action)} onPress={() => undo(last).catch(fail)}>
          {news ? t('undo') : t('undoNamed', last.action)}
        </OnePress>
      )}
    </div>
  );
  return { run: (task) => void task().then(record, fail), dismiss, notice };
}

interface Props {
  name?: string;
  primary?: boolean;
  inner?: { current: HTMLButtonElement | null };
  onPress(): unknown;
  children: ComponentChildren;
}

/** A button that takes neither the second click of a double click nor a held key: another may have moved into its place. */
export function OnePress({ name, primary, inner, onPress, children }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? 'primary' : undefined}
      ref={inner}
      aria-label={name}
      onClick={({ detail }) => detail > 1 || onPress()}
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
    >
      {children}
    </button>
  );
}

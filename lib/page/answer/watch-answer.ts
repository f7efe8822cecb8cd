import type { ToWorker } from '../../extension/messages';
import { type Line, shapeOf } from '../../rules/refusal/answer';
import { type Look, lookAround } from './read-answer';

type Report = ToWorker['answer'][0];

export interface AnswerWatch {
  /** Takes what the page shows now as old news, and returns the lines of it that are no errors. */
  rebase(): string[];
  /** Reports each change of the page for so long, and then that the page has gone quiet. */
  listen(ms: number): void;
  report(moment: Report['moment'], extra?: Line): Promise<void>;
}

/** A message is read this soon after it appears, well before it can fade. A page that keeps changing is read ever less often. */
const FIRST_PAUSE_MS = 30;
const LONGEST_PAUSE_MS = 800;
/** With no error for this long, the site has accepted. */
const QUIET_MS = 1200;

/** Tells the worker what a page says after a fill. `send` resolves to whether the worker still wants to know. */
export function watchAnswer(
  field: () => Element | undefined,
  send: (report: Report) => Promise<boolean>,
  signal: AbortSignal,
): AnswerWatch {
  let base: Look | undefined;
  let reported = '';
  let pause = FIRST_PAUSE_MS;
  const timers: { look?: number; quiet?: number; end?: number } = {};

  const stop = (): void => {
    observer.disconnect();
    for (const timer of Object.values(timers)) clearTimeout(timer);
    timers.look = undefined;
  };
  const awaitQuiet = (): void => {
    clearTimeout(timers.quiet);
    timers.quiet = window.setTimeout(report, QUIET_MS, 'quiet');
  };
  const observer = new MutationObserver(() => {
    timers.look ??= window.setTimeout(() => {
      [timers.look, pause] = [undefined, Math.min(1.5 * pause, LONGEST_PAUSE_MS)];
      void report('changed');
    }, pause);
  });
  signal.addEventListener('abort', stop);

  async function report(moment: Report['moment'], extra?: Line): Promise<void> {
    if (signal.aborted) return;
    const { lang, lines, fields, passwords } = lookAround(field(), base);
    const answer = { lang, fields, lines: extra ? [...lines, extra] : lines };
    const shapes = passwords.map(({ value }) => shapeOf(value.slice(0, 1024)));
    const summary = JSON.stringify([answer, shapes]);
    if (moment === 'changed' && summary === reported) return;
    reported = summary;
    if (moment === 'changed') awaitQuiet();
    if (!(await send({ answer, shapes, moment }).catch(() => false))) stop();
  }

  return {
    report,
    rebase() {
      base = lookAround(field());
      return base.lines.flatMap(({ text, tone }) => (tone === 'error' ? [] : text));
    },
    listen(ms) {
      if (signal.aborted) return;
      const options = {
        subtree: true,
        childList: true,
        characterData: true,
        attributeFilter: ['class', 'style', 'hidden', 'open', 'aria-invalid'],
      };
      for (const root of new Set([document, field()?.getRootNode() ?? document])) observer.observe(root, options);
      pause = FIRST_PAUSE_MS;
      clearTimeout(timers.end);
      timers.end = window.setTimeout(() => observer.disconnect(), ms);
      awaitQuiet();
    },
  };
}

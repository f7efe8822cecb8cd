import type { ToWorker } from '../../extension/ask-worker';
import { toShape } from '../../rules/refusal/answer';
import { hideEchoes } from '../../rules/refusal/echo';
import { isLink } from '../dom/tree';
import { isWriting } from '../dom/write-field';
import { type Look, lookAround } from './read-answer';

type Sighting = ToWorker['answer'][0];

/** The fill whose answer is watched for. */
export interface Awaited {
  id: string;
  shape: string;
  field(): Element | undefined;
  /** Whether the button that sends its form is disabled. */
  isBlocked?(): boolean;
}

export interface AnswerWatch {
  /** Takes what the page shows now as old news, and returns its lines. */
  rebase(): Look['lines'];
  /** Reports each change of the page for so long, or until the user types, and then that the page has gone quiet. */
  listen(ms: number): void;
  report(moment: Sighting['moment']): Promise<void>;
}

/** A message is read this soon after it appears, well before it can fade. A page that keeps changing is read ever less often. */
const FIRST_PAUSE_MS = 30;
const LONGEST_PAUSE_MS = 800;
/** A page that has not changed for this long has said what it has to say. */
const QUIET_MS = 1200;
const MOST_ECHOES = 20;
const CHANGES = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ['class', 'style', 'hidden', 'open', 'aria-invalid', 'disabled'],
};

/** By shape, each phrase that this page may repeat. The answer to one is still there when the next is filled. */
const echoes = new Map<string, (text: string) => string>();

export function expectEcho(shape: string): void {
  if (!echoes.has(shape)) echoes.set(shape, hideEchoes(shape));
  if (echoes.size > MOST_ECHOES) echoes.delete([...echoes.keys()][1] as string);
}

const hide = (text: string): string => [...echoes.values()].reduce((rest, hideOne) => hideOne(rest), text);

const findNavigation = (): (PerformanceNavigationTiming & { activationStart?: number }) | undefined =>
  performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming | undefined;

/** When the user set out for this page. One that the browser has rendered ahead began to load before that. */
export const pageTime = (): number => performance.timeOrigin + (findNavigation()?.activationStart ?? 0);

/** Tells the worker what a page says after a fill. No echo of the phrase leaves the frame. */
export function watchAnswer(
  { id, shape, field, isBlocked }: Awaited,
  send: (sighting: Sighting) => Promise<unknown>,
  signal: AbortSignal,
): AnswerWatch {
  expectEcho(shape);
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
  const lookSoon = (): void => {
    timers.look ??= window.setTimeout(() => {
      [timers.look, pause] = [undefined, Math.min(1.5 * pause, LONGEST_PAUSE_MS)];
      void report('changed');
    }, pause);
  };
  const observer = new MutationObserver(lookSoon);
  signal.addEventListener('abort', stop);
  window.addEventListener('invalid', lookSoon, { capture: true, signal });
  // What appears once the user types is about what they type.
  window.addEventListener('input', ({ isTrusted }) => isTrusted && !isWriting() && stop(), {
    capture: true,
    signal,
  });

  // What appears once they follow a link is another page, even in the same document.
  const onClick = (event: Event): void => {
    if (event.isTrusted && event.composedPath().some((target) => target instanceof Element && isLink(target))) stop();
  };
  window.addEventListener('click', onClick, { capture: true, signal });

  async function report(moment: Sighting['moment']): Promise<void> {
    if (signal.aborted) return;
    const { lang, lines, fields, passwords } = lookAround(field(), hide, base);
    // The status is the answer only on a page that was not there when the form was filled.
    const navigation = base ? undefined : findNavigation();
    const arrival = navigation && {
      status: navigation.responseStatus || undefined,
      isRedirected: navigation.redirectCount > 0,
    };
    const answer = { lang, lines, fields, ...arrival, isBlocked: isBlocked?.() };
    const isInForm = passwords.some(({ value }) => toShape(value.slice(0, 1024)) === shape);
    const summary = JSON.stringify([answer, isInForm]);
    if (moment === 'changed' && summary === reported) return;
    reported = summary;
    if (moment === 'changed') awaitQuiet();
    await send({ id, answer, isInForm, moment, page: pageTime() }).catch(stop);
  }

  return {
    report,
    rebase() {
      base = lookAround(field(), hide);
      return base.lines;
    },
    listen(ms) {
      if (signal.aborted) return;
      for (const root of new Set([document, field()?.getRootNode() ?? document])) observer.observe(root, CHANGES);
      pause = FIRST_PAUSE_MS;
      clearTimeout(timers.end);
      timers.end = window.setTimeout(() => observer.disconnect(), ms);
      awaitQuiet();
    },
  };
}

import type { askWorker } from '../../extension/ask-worker';
import { toShape } from '../../rules/refusal/answer';
import { diskGuard } from '../dom/keep-off-disk';
import { fieldKey } from './read-answer';
import { pageTime, watchAnswer } from './watch-answer';

declare const chrome: { runtime: { sendMessage(message: object): Promise<never> } };

/** Long enough for a page to draw its form and its errors by script. */
const LISTEN_MS = 8000;

/** Without the polyfill, which would be most of this script. */
const ask: typeof askWorker = async (type, body) => chrome.runtime.sendMessage({ ...body, type });

/** Reports a page that has loaded after a fill, if that fill was in this tab. */
export async function watchReturnedPage(): Promise<void> {
  // A page that the browser renders ahead is no answer, and the user may never see it.
  if ((document as { prerendering?: boolean }).prerendering)
    await new Promise((shown) => document.addEventListener('prerenderingchange', shown));
  const awaited = await ask('awaited', {});
  if (!awaited) return;
  const { id, shape, fields } = awaited;
  diskGuard.protectEchoes((value) => value.length === shape.length && toShape(value) === shape);
  // A fill of an ordinary field gets no verdict.
  if (fields.length === 0) return;
  const { signal } = new AbortController();
  const field = (): Element | undefined => document.querySelector('input[type=password]') ?? undefined;
  const watch = watchAnswer({ id, shape, field }, (sighting) => ask('answer', sighting), signal);
  watch.listen(LISTEN_MS);
  void watch.report('changed');

  // A form that has come back with the phrase in it can be sent again with no fill. A login comes empty.
  const isEchoed = [...document.querySelectorAll('input')].some(({ defaultValue }) => toShape(defaultValue) === shape);
  function onSubmit({ target }: Event): void {
    const inputs = [...(target as HTMLFormElement).querySelectorAll('input')];
    const holds = (key: string): boolean => inputs.some((one) => fieldKey(one) === key && toShape(one.value) === shape);
    if (!isEchoed || !fields.every(holds)) return;
    const event = {
      type: 'sent' as const,
      id,
      page: pageTime(),
      isCertain: true,
      baseline: [],
      account: '',
    };
    void ask('report', { event });
  }
  window.addEventListener('submit', onSubmit, true);
}

import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { watchAnswer } from '../lib/page/answer/watch-answer';

declare const chrome: { runtime: { sendMessage(message: object): Promise<boolean> } };

/** Long enough for a page to draw its form and its errors by script. */
const LISTEN_MS = 8000;

export default defineUnlistedScript(() => {
  const field = (): Element | undefined => document.querySelector('input[type=password]') ?? undefined;
  const watch = watchAnswer(
    field,
    async (report) => chrome.runtime.sendMessage({ ...report, type: 'answer' }),
    new AbortController().signal,
  );
  watch.listen(LISTEN_MS);
  void watch.report('loaded');
});

import { pause } from './chromium.js';
import { attachTo } from './target.js';

/** Opens the real toolbar popup over a page, and leaves it alone for a while before attaching to it. */
export async function openRealPopup(app, page, undisturbedMs = 0) {
  await page.bringToFront();
  await app.inWorker(() => chrome.action.openPopup());
  await pause(undisturbedMs);

  const { send, close } = await attachTo(await app.context.newCDPSession(page), `${app.origin}/popup.html`);
  const evaluate = async (task) =>
    (
      await send('Runtime.evaluate', {
        expression: `(${task})()`,
        awaitPromise: true,
        returnByValue: true,
        userGesture: true,
      })
    )?.result.value;
  return { evaluate, close };
}

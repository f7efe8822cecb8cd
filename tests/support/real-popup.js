import { pause } from './chromium.js';
import { attachTo } from './target.js';

/** Presses the toolbar button over a page, as a user does: this grants `activeTab`, and needs no worker. */
export async function pressToolbarButton(app, page) {
  await page.bringToFront();
  const session = await app.context.browser().newBrowserCDPSession();
  const { targetInfos } = await session.send('Target.getTargets', { filter: [{ type: 'tab' }] });
  const { targetId } = targetInfos.find(({ url }) => url === page.url());
  await session.send('Extensions.triggerAction', { id: new URL(app.origin).host, targetId });
  await session.detach();
}

/** Opens the real toolbar popup over a page, and leaves it alone for a while before attaching to it. */
export async function openRealPopup(app, page, undisturbedMs = 0) {
  await pressToolbarButton(app, page);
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

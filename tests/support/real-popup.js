import { pause, until } from './chromium.js';

/** Opens the real toolbar popup over a page. Playwright does not see it, so it is driven over the raw protocol. */
export async function openRealPopup(app, page, undisturbedMs = 0) {
  const session = await app.context.newCDPSession(page);
  await page.bringToFront();
  await app.inWorker(() => chrome.action.openPopup());
  await pause(undisturbedMs);
  const findTarget = async () =>
    (await session.send('Target.getTargets')).targetInfos.find(({ url }) => url === `${app.origin}/popup.html`);
  const { targetId } = await until(findTarget, 'the popup');
  const { sessionId } = await session.send('Target.attachToTarget', { targetId, flatten: false });
  let last = 0;

  function evaluate(task) {
    const id = ++last;
    const params = { expression: `(${task})()`, awaitPromise: true, returnByValue: true, userGesture: true };
    return new Promise((done, fail) => {
      session.on('Target.receivedMessageFromTarget', ({ message }) => {
        const reply = JSON.parse(message);
        if (reply.id === id) done(reply.result?.result.value);
      });
      session
        .send('Target.sendMessageToTarget', {
          sessionId,
          message: JSON.stringify({ id, method: 'Runtime.evaluate', params }),
        })
        .catch(fail);
    });
  }
  return {
    evaluate,
    async close() {
      await session.send('Target.closeTarget', { targetId });
      await until(async () => !(await findTarget()), 'the popup to close');
    },
  };
}

import { until } from './chromium.js';

/** A protocol session with a target that Playwright gives none for, through the session of a page. */
export async function attachTo(session, url) {
  const find = async () => (await session.send('Target.getTargets')).targetInfos.find((target) => target.url === url);
  const { targetId } = await until(find, url);
  const { sessionId } = await session.send('Target.attachToTarget', { targetId, flatten: false });
  const waiting = new Map();
  session.on('Target.receivedMessageFromTarget', ({ message }) => {
    const { id, result } = JSON.parse(message);
    waiting.get(id)?.(result);
  });
  return {
    send: (method, params) =>
      new Promise((done, fail) => {
        const id = waiting.size + 1;
        waiting.set(id, done);
        session
          .send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id, method, params }) })
          .catch(fail);
      }),
    async close() {
      await session.send('Target.closeTarget', { targetId });
      await until(async () => !(await find()), `${url} to close`);
    },
  };
}

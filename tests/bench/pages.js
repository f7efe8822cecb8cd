import { launch, SITE } from '../support/chromium.js';
import { reportRatios } from './ratio.js';

const WORK = `<input><ul></ul><script>
  window.done = (async () => {
    for (let round = 0; round < 8; round++) {
      const rows = Array.from({ length: 60 }, (_, row) => '<li><b>' + (round + row) + '</b> <input></li>');
      document.querySelector('ul').innerHTML = rows.join('');
      document.querySelector('li input').focus({ preventScroll: true });
      document.body.offsetHeight;
      await new Promise((next) => setTimeout(next));
    }
  })();
</script>`;

/** Main-thread CPU time for loading and running a page of eleven busy frames, which share one thread. */
async function cost(app) {
  app.serve(`${SITE}/frame`, `<!doctype html>${WORK}`);
  app.serve(`${SITE}/busy`, `<!doctype html>${'<iframe src="/frame"></iframe>'.repeat(10)}${WORK}`);
  const page = await app.open('<p>');
  const session = await app.context.newCDPSession(page);
  await session.send('Performance.enable');
  const threadTime = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value;
  const before = await threadTime();
  await page.goto(`${SITE}/busy`);
  await Promise.all(page.frames().map((frame) => frame.evaluate(() => window.done)));
  const spent = (await threadTime()) - before;
  await page.close();
  return spent * 1000;
}

export default async function pages() {
  const [bare, extended] = [await launch({ extension: null }), await launch()];
  await reportRatios(
    { name: 'a busy page with ten frames, bare browser', time: () => cost(bare) },
    [{ name: 'the same with Wordroll', time: () => cost(extended), most: 1.1 }],
    8,
  );
  await Promise.all([bare.close(), extended.close()]);
}

import { launch, pause, until } from '../support/chromium.js';
import { attachTo } from '../support/target.js';
import { FORM } from './offer.js';
import { report } from './report.js';

/** Until then the heap grows with the code that the engine compiles. */
const WARM_UP = 500;
const ROUNDS = 1000;

export default async function memory() {
  const app = await launch();
  const page = await app.open('<body onsubmit="return false"></body>');
  const session = await app.context.newCDPSession(page);
  const worker = await attachTo(session, `${app.origin}/background.js`);

  /** A new form is filled and sent each time, as in a single-page application. */
  async function offerAndFill() {
    await page.evaluate((form) => {
      document.body.innerHTML = form;
      const hasCard = (records) => records.some(({ addedNodes }) => addedNodes.length > 0);
      const shown = new Promise((done) =>
        new MutationObserver((records, observer) => hasCard(records) && done(observer.disconnect())).observe(
          document.documentElement,
          { childList: true, subtree: true },
        ),
      );
      document.querySelector('#new').focus();
      return shown;
    }, FORM);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await until(() => page.evaluate(() => document.querySelector('#confirm').value), 'the fill');
    await page.keyboard.press('Enter');
  }
  async function heapsAfter(rounds) {
    for (let round = 0; round < rounds; round++) {
      await offerAndFill();
      // Recent keeps every fill, outside the heap, and would only slow the rounds down.
      if (round % 20 === 19) await app.inWorker(() => chrome.storage.session.remove(['recent', 'stamp']));
    }
    // The last rounds' timers still hold their forms.
    await pause(5000);
    const used = async (target) => {
      await target.send('HeapProfiler.collectGarbage');
      await target.send('HeapProfiler.collectGarbage');
      return (await target.send('Runtime.getHeapUsage')).usedSize / 1000;
    };
    const heaps = { page: await used(session), worker: await used(worker) };
    const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
    return { ...heaps, held: nodes + jsEventListeners };
  }

  const [before, after] = [await heapsAfter(WARM_UP), await heapsAfter(ROUNDS)];
  await app.close();
  for (const name of ['page', 'worker']) {
    report(`the ${name}'s heap after ${WARM_UP} offers and fills`, before[name], 'KB', { digits: 0 });
    report(`growth over ${ROUNDS} more`, after[name] - before[name], 'KB', { most: 500, digits: 0 });
  }
  report('DOM nodes and listeners left behind by those', after.held - before.held, '', { most: 0, digits: 0 });
}

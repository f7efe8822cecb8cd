import { launch } from '../support/chromium.js';
import { EFF_LONG } from '../support/lists.js';
import { median, report } from './report.js';

const LENGTH = 256;
const fill = (piece) =>
  Array.from({ length: LENGTH }, (_, place) => piece(place))
    .join('')
    .slice(0, LENGTH);
const TEXTS = {
  'joined words': fill((place) => EFF_LONG.words[(place * 2749) % 7776]),
  'look-alikes of letters': fill((place) => 'p4$5w0rd1!|7e3@'[(place * place + (place >> 2)) % 15]),
  'one letter': fill(() => 'a'),
};

/** Notes how long the rating of the last key takes to show. */
function watchRating() {
  let start;
  const note = () => {
    start = performance.now();
  };
  addEventListener('input', note, true);
  new MutationObserver(() => {
    window.wait = performance.now() - start;
  }).observe(document.querySelector('[role=status]'), { childList: true });
}

/** Types 256 characters from the moment that the page opens, while its dictionaries are still loading. */
export default async function check() {
  const app = await launch({ routed: false });
  for (const [name, text] of Object.entries(TEXTS)) {
    const page = await app.openOwn('check.html');
    await page.getByLabel('Password to check').focus();
    await page.evaluate(watchRating);
    // The thread's own clock leaves out the time that other programs take.
    const session = await app.context.newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const worked = async () =>
      1000 * (await session.send('Performance.getMetrics')).metrics.find((one) => one.name === 'TaskDuration').value;
    const totals = [await worked()];
    for (const key of text) {
      await page.keyboard.type(key, { delay: 20 });
      totals.push(await worked());
    }
    await page.locator('[role=status] h2').waitFor();
    totals.push(await worked());
    const busy = totals.slice(1).map((total, place) => total - totals[place]);
    const wait = await page.evaluate(() => window.wait);
    report(`${name}: the page's work between two keys, median`, median(busy), 'ms');
    report(`${name}: the same, at the most`, Math.max(...busy), 'ms', { most: 50 });
    report(`${name}: from the 256th key to its rating`, wait, 'ms', { most: 1000 });
    await page.close();
  }
  await app.close();
}

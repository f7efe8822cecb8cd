import { COSTLY, FAULTS } from '../rules/read/patterns.js';
import { launch } from '../support/chromium.js';
import { probeScript } from '../support/corpus.js';
import { median, repeat, report } from './report.js';

/** Reading a pattern is the worker's job, and the page indexes the list meanwhile. */
function prepare(pattern) {
  const { generate, DEFAULT_RECIPE: recipe, randomFrom, readPattern, sitePolicy, words } = window.bundled;
  const list = { id: 'eff-long', words: words.trim().split('\n'), fitForDice: true };
  const random = randomFrom(crypto);
  generate({ recipe, list }, 1, random);
  const attributes = readPattern(pattern);
  window.fit = () => {
    const policy = sitePolicy({ page: { attributes } });
    generate({ recipe, list, policy, floor: 64, addCapitalAndDigit: true }, 1, random);
  };
}

/** The first fit in a new page, in the thread's own time, to which other programs on the machine add little. */
async function timeFit(page, pattern) {
  await page.evaluate(prepare, pattern);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const now = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value * 1000;
  const start = await now();
  await page.evaluate('fit()');
  return (await now()) - start;
}

export default async function patterns() {
  const app = await launch({ extension: null });
  const probe = await probeScript();
  const times = [];
  for (const pattern of [...FAULTS.map(([source]) => source), ...COSTLY]) {
    const samples = await repeat(3, async () => {
      const page = await app.open('<p>');
      await page.evaluate(probe);
      const time = await timeFit(page, pattern);
      await page.close();
      return time;
    });
    times.push({ pattern, time: median(samples) });
  }
  times.sort((one, other) => other.time - one.time);
  report(`median of ${times.length} faulty and costly patterns`, median(times.map(({ time }) => time)), 'ms');
  for (const { pattern, time } of times.slice(0, 5)) report(pattern.slice(0, 60), time, 'ms', { most: 100 });
  await app.close();
}

import { COSTLY, FAULTS } from '../rules/read/patterns.js';
import { launch } from '../support/chromium.js';
import { bundle } from '../support/corpus.js';
import { median, repeat, report } from './report.js';

/** The first fit to a pattern in a new page. Reading it is the worker's job, and the list is indexed meanwhile. */
function timeFit(pattern) {
  const { generate, DEFAULT_RECIPE: recipe, randomFrom, readPattern, sitePolicy, words } = window.bundled;
  const list = { id: 'eff-long', words: words.trim().split('\n'), fitForDice: true };
  const random = randomFrom(crypto);
  generate({ recipe, list }, 1, random);
  const attributes = readPattern(pattern);
  const start = performance.now();
  const policy = sitePolicy({ page: { attributes } });
  generate({ recipe, list, policy, floor: 35, addCapitalAndDigit: true }, 1, random);
  return performance.now() - start;
}

export default async function patterns() {
  const app = await launch({ extension: null });
  const probe = `${await bundle('probe.js')}; window.bundled = bundled`;
  const times = [];
  for (const pattern of [...FAULTS.map(([source]) => source), ...COSTLY]) {
    const samples = await repeat(3, async () => {
      const page = await app.open('<p>');
      await page.evaluate(probe);
      const time = await page.evaluate(timeFit, pattern);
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

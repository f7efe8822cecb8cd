import { launch } from '../support/chromium.js';
import { bundle } from '../support/corpus.js';
import { median, report } from './report.js';

export default async function fitting() {
  const app = await launch({ extension: null });
  const page = await app.open('<p>');
  await page.evaluate(`${await bundle('probe.js')}; window.bundled = bundled`);
  const { first, sites, hundreds } = await page.evaluate(() => {
    const { generate, DEFAULT_RECIPE: recipe, randomFrom, readPasswordRules, knownSites, words } = window.bundled;
    const list = { id: 'eff-long', words: words.trim().split('\n'), fitForDice: true };
    const random = randomFrom(crypto);
    const time = (count, rules) => {
      const start = performance.now();
      const fitting = rules && { policy: readPasswordRules(rules, 'site'), floor: 35, addCapitalAndDigit: true };
      generate({ recipe, list, ...fitting }, count, random);
      return performance.now() - start;
    };
    return {
      first: time(1),
      sites: Object.values(knownSites).map((rules) => time(1, rules)),
      hundreds: Array.from({ length: 21 }, () => time(100)),
    };
  });
  await app.close();
  report('the first phrase, which indexes the list', first, 'ms');
  report(`plan and draw, median of ${sites.length} known sites, one pass`, median(sites), 'ms', { most: 5 });
  report('plan and draw, the slowest site', Math.max(...sites), 'ms', { most: 50 });
  report('100 unconstrained phrases, median', median(hundreds), 'ms', { most: 5 });
}

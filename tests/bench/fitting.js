import { launch } from '../support/chromium.js';
import { probeScript } from '../support/corpus.js';
import { reportRatios } from './ratio.js';

/** One pass over the known sites with cold caches. The baseline's work is spread through it. */
function timePass() {
  const { generate, DEFAULT_RECIPE: recipe, randomFrom, readPasswordRules, knownSites, words } = window.bundled;
  const list = { id: 'eff-long', words: words.trim().split('\n'), fitForDice: true };
  const random = randomFrom(crypto);
  const time = (task) => {
    const start = performance.now();
    task();
    return performance.now() - start;
  };
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const first = time(() => generate({ recipe, list }, 1, random));
  const [sorts, hundreds] = [[], []];
  const sites = Object.values(knownSites).map((rules, place) => {
    if (place % 10 === 0) {
      sorts.push(time(() => list.words.map((word) => [...word].reverse().join('')).sort()));
      hundreds.push(time(() => generate({ recipe, list }, 100, random)));
    }
    const policy = readPasswordRules(rules, 'site');
    return time(() => generate({ recipe, list, policy, floor: 64, addCapitalAndDigit: true }, 1, random));
  });
  const slowest = sites.toSorted((a, b) => b - a).slice(0, 10);
  return { sort: mean(sorts), first, site: mean(sites), slowest: mean(slowest), hundred: mean(hundreds) };
}

export default async function fitting() {
  const app = await launch({ extension: null });
  const probe = await probeScript();
  let pass;
  const newPass = async () => {
    const page = await app.open('<p>');
    await page.evaluate(probe);
    pass = await page.evaluate(timePass);
    await page.close();
    return pass.sort;
  };
  await reportRatios(
    { name: 'reversing and sorting the words of EFF long', time: newPass },
    [
      { name: 'the first phrase, which indexes the list', time: () => pass.first },
      { name: 'plan and draw, mean of the known sites', time: () => pass.site, most: 0.28 },
      { name: 'plan and draw, mean of the ten slowest', time: () => pass.slowest, most: 1.34 },
      { name: '100 unconstrained phrases', time: () => pass.hundred, most: 0.29 },
    ],
    12,
  );
  await app.close();
}

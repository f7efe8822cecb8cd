import { launch } from '../support/chromium.js';
import { compiled } from '../support/corpus.js';
import { report } from './report.js';

/** Every bundled site's rules, kept secret by a server that refuses in one of six ways. */
export default async function refusals() {
  const { SECRET_SITES, signUpBlindly } = await compiled('measure-refusals.js');
  const apps = [await launch(), await launch()];
  for (const [name, saysWhy, mostTries, least] of [
    ['says why', true, 4, 97],
    ['does not say why', false, 3, 88],
  ]) {
    const [waiting, results] = [[...SECRET_SITES], []];
    const work = async (app) => {
      for (let next = waiting.pop(); next; next = waiting.pop()) {
        results.push(await signUpBlindly(app, { ...next, saysWhy }, mostTries));
        await app.inWorker(
          (gone) =>
            navigator.locks.request('recent', async () => {
              const { recent = [] } = await chrome.storage.session.get('recent');
              await chrome.storage.session.set({ recent: recent.filter(({ origin }) => origin !== gone), stamp: gone });
            }),
          results.at(-1).origin,
        );
      }
    };
    // Each user spends much of their time reading, so a browser serves two.
    await Promise.all([...apps, ...apps].map(work));
    const within = (most) => results.filter(({ accepted, tries }) => accepted && tries.length <= most).length;
    const counts = Array.from({ length: mostTries }, (_, at) => within(at + 1)).join(', ');
    report(
      `accepted within ${mostTries} tries where the site ${name} (${counts} of ${results.length})`,
      (100 * within(mostTries)) / results.length,
      '%',
      { least },
    );
    const count = (test) => results.filter(test).length;
    const held = results.filter(({ keptPhrase }) => keptPhrase !== undefined);
    report(
      'live passwords called refused',
      count(({ accepted, fate }) => accepted && fate === 'refused'),
      '',
      { most: 0, digits: 0 },
    );
    console.log(
      `    called accepted: ${count(({ accepted, fate }) => accepted && fate === 'accepted')} of ${count(({ accepted }) => accepted)}`,
    );
    console.log(
      `    same phrase after another error: ${held.filter(({ keptPhrase }) => keptPhrase).length} of ${held.length}`,
    );
    const missed = results.filter(({ accepted }) => !accepted);
    console.log(
      `    not accepted (tries): ${missed.map(({ domain, tries }) => `${domain} (${tries.length})`).join(', ')}`,
    );
    report(
      'sites that were sent a try below the floor, and allow more',
      results.filter(({ underFloor }) => underFloor).length,
      '',
      { most: 0, digits: 0 },
    );
  }
  await Promise.all(apps.map((app) => app.close()));
}

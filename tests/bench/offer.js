import { launch, pause } from '../support/chromium.js';
import { signUp } from '../support/pages.js';
import { median, repeat, report } from './report.js';

/** From the first focus on a fresh page to the frame that shows the card. */
export async function timeOffer(app, html, { stopped = false } = {}) {
  const page = await app.open(html);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestIdleCallback(done))));
  if (stopped) await app.stopWorker(page);
  await pause(500);
  const time = await page.evaluate(
    () =>
      new Promise((done) => {
        const start = performance.now();
        const shown = () => requestAnimationFrame(() => done(performance.now() - start));
        new MutationObserver(shown).observe(document.documentElement, { childList: true });
        document.querySelector('#new').focus();
      }),
  );
  await page.close();
  return time;
}

export const FORM = signUp({ hint: 'At least 8 characters, with a capital letter and a number' });

function large(scale) {
  const row = `<div><input>${'<span>text </span>'.repeat(48)}</div>`;
  return `${row.repeat(500 * scale)}${FORM}${row.repeat(500 * scale)}`;
}

export default async function offer() {
  const app = await launch();
  app.context.setDefaultTimeout(300_000);
  const typical = async (times, html, options) => median(await repeat(times, () => timeOffer(app, html, options)));
  report('focus to offer, worker awake', await typical(11, FORM), 'ms', { most: 100 });
  report(
    'the same with a 20-character limit and a pattern',
    await typical(11, signUp({ field: 'maxlength="20" pattern="(?=.*\\d).{8,}"' })),
    'ms',
    { most: 100 },
  );
  report('focus to offer, worker stopped', await typical(11, FORM, { stopped: true }), 'ms', { most: 250 });
  const [small, big] = [await typical(5, large(1)), await typical(3, large(10))];
  report('50,000 elements and 1,000 inputs', small, 'ms');
  report('500,000 elements and 10,000 inputs', big, 'ms');
  report('growth for ten times the page', big / small, '×', { most: 10 });
  await app.close();
}

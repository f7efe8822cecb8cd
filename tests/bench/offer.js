import { join } from 'node:path';
import { launch, pause, until } from '../support/chromium.js';
import { signUp } from '../support/pages.js';
import { reportRatios } from './ratio.js';
import { median, repeat, report } from './report.js';

/** From the first focus on a fresh page to the frame that shows the card. */
export async function timeOffer(app, html, { stopped = false } = {}) {
  const page = await app.open(html);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestIdleCallback(done))));
  if (stopped) await app.stopWorker(page);
  await pause(300);
  const time = await page.evaluate(
    () =>
      new Promise((done) => {
        const start = performance.now();
        const shown = () => requestAnimationFrame(() => done(performance.now() - start));
        new MutationObserver(shown).observe(document.documentElement, { childList: true, subtree: true });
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

const WITH_PATTERN = signUp({ field: 'maxlength="20" pattern="(?=.*\\d).{8,}"' });

/** A browser whose Recent holds as many fills as it can, from other sites. */
async function launchWithFullRecent() {
  const app = await launch();
  const page = await app.open(FORM, 'https://other.example/');
  await page.focus('#new');
  await app.menu(page);
  await until(() => page.inputValue('#confirm'), 'a fill');
  await page.close();
  await app.inWorker(() =>
    navigator.locks.request('recent', async () => {
      const [record] = (await chrome.storage.session.get('recent')).recent;
      const copy = (_, place) => ({ ...record, id: `${place}`, origin: `https://site-${place}.example` });
      await chrome.storage.session.set({ recent: Array.from({ length: 1000 }, copy), stamp: 'full' });
    }),
  );
  return app;
}

export default async function offer() {
  const full = await launchWithFullRecent();
  const [app, box] = [await launch(), await launch({ extension: join(import.meta.dirname, 'box-extension') })];
  await reportRatios(
    { name: 'focus to a bare box', time: () => timeOffer(box, FORM) },
    [
      { name: 'focus to offer', time: () => timeOffer(app, FORM), most: 9.4, goal: 4 },
      { name: 'with a 20-character limit and a pattern', time: () => timeOffer(app, WITH_PATTERN), most: 10 },
      { name: 'with 1,000 fills in Recent', time: () => timeOffer(full, FORM), most: 10 },
    ],
    24,
  );
  await full.close();
  await reportRatios(
    { name: 'the same with the worker stopped', time: () => timeOffer(box, FORM, { stopped: true }) },
    [{ name: 'focus to offer', time: () => timeOffer(app, FORM, { stopped: true }), most: 4.4 }],
    16,
  );
  await box.close();

  app.context.setDefaultTimeout(300_000);
  const timeLarge = async (times, scale) => median(await repeat(times, () => timeOffer(app, large(scale))));
  const [small, big] = [await timeLarge(3, 1), await timeLarge(3, 10)];
  report('50,000 elements and 1,000 inputs', small, 'ms');
  report('500,000 elements and 10,000 inputs', big, 'ms');
  report('growth for ten times the page', big / small, '×', { most: 10 });
  await app.close();
}

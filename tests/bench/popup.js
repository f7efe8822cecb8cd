import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveDemo } from '../../scripts/demo.js';
import { CHROME_BUILD, launch, pause } from '../support/chromium.js';
import { openRealPopup } from '../support/real-popup.js';
import { median, repeat, report } from './report.js';

/** From the start of the real popup's navigation to its largest paint, which comes with the phrases. */
async function timePopup(app, url, stopped) {
  const page = await app.context.newPage();
  await page.goto(url);
  if (stopped) await app.stopWorker(page);
  await pause(700);
  const popup = await openRealPopup(app, page, 800);
  const time = await popup.evaluate(
    () =>
      new Promise((done) => {
        const last = (entries) =>
          done(document.querySelector('.phrase, body > p') ? entries.getEntries().at(-1).startTime : Infinity);
        new PerformanceObserver(last).observe({ type: 'largest-contentful-paint', buffered: true });
      }),
  );
  await popup.close();
  await page.close();
  return time;
}

export default async function popup() {
  // Routing would send each of the popup's own files through this process, so the pages come from a real server.
  const { url: form, server } = await serveDemo();
  const article = `${form}article`;
  const typical = async (app, url, { stopped } = {}) => median(await repeat(11, () => timePopup(app, url, stopped)));

  const app = await launch({ routed: false });
  report('opening to painted phrases', await typical(app, article), 'ms', { most: 100 });
  report("the same over a sign-up form, waiting for the page's rules", await typical(app, form), 'ms');
  await app.prefer({ list: 'reinhold' });
  report("the same with Reinhold's list, the slowest to index", await typical(app, article), 'ms');
  await app.prefer({});
  report('the same with the worker stopped, in a new process', await typical(app, article, { stopped: true }), 'ms');
  await app.close();

  const folder = mkdtempSync(join(tmpdir(), 'wordroll-'));
  cpSync(CHROME_BUILD, folder, { recursive: true });
  writeFileSync(join(folder, 'popup.html'), '<!doctype html><body style="width: 470px; height: 510px"><p>One line');
  const bare = await launch({ extension: folder, routed: false });
  report("the browser's share: a popup of one static line", await typical(bare, article), 'ms');
  report('the same with the worker stopped', await typical(bare, article, { stopped: true }), 'ms');
  await bare.close();
  rmSync(folder, { recursive: true });
  server.close();
}

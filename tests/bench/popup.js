import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveDemo } from '../../scripts/demo.js';
import { CHROME_BUILD, launch, pause } from '../support/chromium.js';
import { openRealPopup } from '../support/real-popup.js';
import { reportRatios } from './ratio.js';
import { median, repeat, report } from './report.js';

/** From the start of the real popup's navigation to its largest paint, which comes with the phrases. */
async function timePopup(app, url, stopped) {
  const page = await app.context.newPage();
  await page.goto(url);
  if (stopped) await app.stopWorker(page);
  await pause(400);
  const popup = await openRealPopup(app, page, 600);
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
  const folder = mkdtempSync(join(tmpdir(), 'wordroll-'));
  cpSync(CHROME_BUILD, folder, { recursive: true });
  writeFileSync(join(folder, 'popup.html'), '<!doctype html><body style="width: 470px; height: 510px"><p>One line');
  const [app, bare] = [await launch({ routed: false }), await launch({ extension: folder, routed: false })];

  await reportRatios(
    { name: 'a popup of one static line', time: () => timePopup(bare, article) },
    [
      { name: 'opening to painted phrases', time: () => timePopup(app, article), most: 2.2, goal: 1.6 },
      { name: "over a sign-up form, with the page's rules", time: () => timePopup(app, form) },
    ],
    20,
  );
  await app.prefer({ list: 'reinhold' });
  const reinhold = median(await repeat(5, () => timePopup(app, article)));
  report("with Reinhold's list, the slowest to index", reinhold, 'ms');
  await app.prefer({});
  await reportRatios(
    { name: 'the static popup with the worker stopped', time: () => timePopup(bare, article, true) },
    [{ name: 'opening to painted phrases', time: () => timePopup(app, article, true) }],
    8,
  );
  await Promise.all([app.close(), bare.close()]);
  rmSync(folder, { recursive: true });
  server.close();
}

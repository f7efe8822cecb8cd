import { launch, pause } from '../support/chromium.js';
import { signUp } from '../support/pages.js';
import { median, repeat, report } from './report.js';

/** From the start of the popup's navigation to the frame that shows its phrases. */
export async function timePopup(app, html) {
  const under = await app.open(html);
  const popup = await app.context.newPage();
  await popup.addInitScript(() => {
    window.shown = new Promise((done) => {
      const check = () => document.querySelector('.phrase') && requestAnimationFrame(() => done(performance.now()));
      new MutationObserver(check).observe(document, { childList: true, subtree: true });
    });
  });
  await under.bringToFront();
  await pause(500);
  await popup.goto(`${app.origin}/popup.html`, { waitUntil: 'commit' });
  const time = await popup.evaluate(() => window.shown);
  await Promise.all([under.close(), popup.close()]);
  return time;
}

export default async function popup() {
  const app = await launch();
  report('opening to phrases', median(await repeat(11, () => timePopup(app, '<p>An article'))), 'ms', { most: 100 });
  report('opening to phrases, over a sign-up form', median(await repeat(11, () => timePopup(app, signUp()))), 'ms', {
    most: 100,
  });
  await app.close();
}

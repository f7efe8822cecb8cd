import { launch } from '../support/chromium.js';
import { FORM, timeOffer } from './offer.js';
import { median, repeat, report } from './report.js';

/** From choosing the file to the report, with the list stored. */
async function timeImport(app, count) {
  await app.reset();
  const options = await app.openOwn('options.html');
  await options.getByLabel('Import a word list').waitFor();
  return options.evaluate((size) => {
    const lines = Array.from({ length: size }, (_, place) => `${place + 1}\tw${(place * 7919).toString(36)}`);
    const transfer = new DataTransfer();
    transfer.items.add(new File([lines.join('\n')], 'large.txt'));
    const input = Object.assign(document.querySelector('input[type=file]'), { files: transfer.files });
    return new Promise((done) => {
      const start = performance.now();
      const check = () => document.querySelector('.sample[role=status] strong') && done(performance.now() - start);
      new MutationObserver(check).observe(document.body, { childList: true, subtree: true });
      input.dispatchEvent(new Event('change'));
    });
  }, count);
}

export default async function importing() {
  const app = await launch();
  const offer = async () => median(await repeat(7, () => timeOffer(app, FORM)));
  const without = await offer();
  const small = median(await repeat(5, () => timeImport(app, 20_000)));
  const large = median(await repeat(5, () => timeImport(app, 200_000)));
  report('20,000 words', small, 'ms');
  report('200,000 words', large, 'ms', { most: 2000 });
  report('growth for ten times the words', large / small, '×', { most: 13 });
  await Promise.all(
    app.context
      .pages()
      .slice(1)
      .map((page) => page.close()),
  );
  report('an offer with that list stored, against one without', (await offer()) / without, '×', {
    most: 1.25,
    digits: 2,
  });
  await app.close();
}

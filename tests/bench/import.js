import { launch } from '../support/chromium.js';
import { FORM, timeOffer } from './offer.js';
import { reportRatios } from './ratio.js';
import { median, repeat, report } from './report.js';

/** From choosing the file to the report, with the list stored. */
function importFile(text) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], 'large.txt'));
  const input = Object.assign(document.querySelector('input[type=file]'), { files: transfer.files });
  return new Promise((done) => {
    const start = performance.now();
    const check = () => document.querySelector('.sample[role=status] strong') && done(performance.now() - start);
    new MutationObserver(check).observe(document.body, { childList: true, subtree: true });
    input.dispatchEvent(new Event('change'));
  });
}

/** The least that an import can do, for a file whose layout is known. */
async function storeFile(text) {
  const file = new File([text], 'large.txt');
  const start = performance.now();
  const words = new Set((await file.text()).split('\n').map((line) => line.split('\t')[1].normalize()));
  await chrome.storage.local.set({ baseline: [...words].join('\n') });
  return performance.now() - start;
}

async function timeInOptions(app, task, size) {
  await app.reset();
  const options = await app.openOwn('options.html');
  await options.getByLabel('Import a word list').waitFor();
  const lines = Array.from({ length: size }, (_, place) => `${place + 1}\tw${(place * 7919).toString(36)}`);
  const time = await options.evaluate(task, lines.join('\n'));
  await options.close();
  return time;
}

export default async function importing() {
  const [app, empty] = [await launch(), await launch()];
  await reportRatios(
    { name: 'splitting and storing 200,000 words', time: () => timeInOptions(app, storeFile, 200_000) },
    [{ name: 'importing them', time: () => timeInOptions(app, importFile, 200_000), most: 3.6 }],
    12,
  );
  const timeImport = async (size) => median(await repeat(3, () => timeInOptions(app, importFile, size)));
  const [small, large] = [await timeImport(20_000), await timeImport(200_000)];
  report('growth from 20,000 words to 200,000', large / small, '×', { most: 13 });
  await reportRatios(
    { name: 'an offer with no list stored', time: () => timeOffer(empty, FORM) },
    [{ name: 'an offer with that list stored', time: () => timeOffer(app, FORM), most: 1.25 }],
    8,
  );
  await Promise.all([app.close(), empty.close()]);
}

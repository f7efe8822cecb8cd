import { launch } from '../support/chromium.js';
import { FORM, timeOffer } from './offer.js';
import { reportRatios } from './ratio.js';
import { median, repeat, report } from './report.js';

/** From choosing the file, through its preview, to the stored list. A refusal ends it sooner. */
async function importFile(text) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], 'large.txt'));
  const input = Object.assign(document.querySelector('input[type=file]'), { files: transfer.files });
  const shown = (selector) =>
    new Promise((done) => {
      const check = () => document.querySelector(selector) && done(document.querySelector(selector));
      new MutationObserver(check).observe(document.body, { childList: true, subtree: true });
    });
  const start = performance.now();
  input.dispatchEvent(new Event('change'));
  const answer = await shown('.import-actions .primary, [role=alert]:not(:empty)');
  if (answer.matches('button')) {
    answer.click();
    await shown('.list-name');
  }
  return performance.now() - start;
}

/** The least that an import can do, for a file whose layout is known. */
async function storeFile(text) {
  const file = new File([text], 'large.txt');
  const start = performance.now();
  const words = new Set((await file.text()).split('\n').map((line) => line.split('\t')[1].normalize()));
  await chrome.storage.local.set({ baseline: [...words].join('\n') });
  return performance.now() - start;
}

const wordAt = (place) => `w${(place * 7919).toString(36)}`;
const numbered = (size) => Array.from({ length: size }, (_, place) => `${place + 1}\t${wordAt(place)}`).join('\n');
const makeWords = (size) => Array.from({ length: size }, (_, place) => wordAt(place));
const amidWords = (line) => makeWords(100).toSpliced(50, 0, line).join('\n');

/** Files with one line of about ten times `size` characters. */
const LONG_LINES = {
  'words and commas': (size) => makeWords(size).join(', '),
  JSON: (size) => JSON.stringify(makeWords(size)),
  spaces: (size) => amidWords(`a${' '.repeat(10 * size)}b`),
  digits: (size) => amidWords('1 '.repeat(5 * size)),
  quotes: (size) => amidWords('"a", "'.repeat(1.5 * size)),
  accents: (size) => amidWords(`a${'\u0301\u0323'.repeat(2.5 * size)}`),
};

async function timeInOptions(app, task, text) {
  await app.reset();
  const options = await app.openOwn('options.html');
  await options.getByLabel('Import a word list').waitFor();
  const time = await options.evaluate(task, text);
  await options.close();
  return time;
}

export default async function importing() {
  const [app, empty] = [await launch(), await launch()];
  const large = numbered(200_000);
  await reportRatios(
    { name: 'splitting and storing 200,000 words', time: () => timeInOptions(app, storeFile, large) },
    [{ name: 'importing them', time: () => timeInOptions(app, importFile, large), most: 3.6 }],
    12,
  );
  const measureGrowth = async (write) => {
    const timeImport = async (text) => median(await repeat(3, () => timeInOptions(app, importFile, text)));
    const small = await timeImport(write(20_000));
    return (await timeImport(write(200_000))) / small;
  };
  for (const [name, write] of Object.entries(LONG_LINES))
    report(`growth for ten times one line of ${name}`, await measureGrowth(write), '×', { most: 13 });
  // Last, so that the large list is still stored for the offers.
  report('growth from 20,000 words to 200,000', await measureGrowth(numbered), '×', { most: 13 });
  await reportRatios(
    { name: 'an offer with no list stored', time: () => timeOffer(empty, FORM) },
    [{ name: 'an offer with that list stored', time: () => timeOffer(app, FORM), most: 1.25 }],
    8,
  );
  await Promise.all([app.close(), empty.close()]);
}

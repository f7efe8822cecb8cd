import { DATA, hasForms } from '../support/corpus.js';
import { classifyForms, score } from '../support/measure-detection.js';
import { measureHints } from '../support/measure-hints.js';
import { report } from './report.js';

export default async function accuracy() {
  if (!hasForms) return console.log(`  Skipped: no labelled pages in ${DATA}/forms. Set WORDROLL_DATA.`);
  const fields = await classifyForms();
  for (const [name, part] of [
    ['all sites', fields],
    ['the third kept aside', fields.filter(({ keptAside }) => keptAside)],
  ]) {
    const { f1, right, unwanted, missed } = score(part);
    report(`F1, ${name} (${right} right, ${unwanted} unwanted, ${missed} missed)`, f1, '', { least: 0.98, digits: 3 });
  }
  report('fills that reach a current password', fields.filter(({ overwrites }) => overwrites).length, '', {
    most: 0,
    digits: 0,
  });

  const pages = (await measureHints()).filter(({ ambiguous }) => !ambiguous);
  const accepting = pages.filter(({ breaks }) => breaks.length === 0).length;
  report(
    `pages with stated rules that accept 20 fills (${accepting} of ${pages.length})`,
    (100 * accepting) / pages.length,
    '%',
    { least: 98 },
  );
  const unread = pages.filter(({ breaksUnread }) => breaksUnread.length === 0).length;
  report(
    `the same for a filler that reads no hints (${unread} of ${pages.length})`,
    (100 * unread) / pages.length,
    '%',
  );
  report('maximums read but not stated', pages.filter(({ unstatedMax }) => unstatedMax).length, '', {
    most: 0,
    digits: 0,
  });
}

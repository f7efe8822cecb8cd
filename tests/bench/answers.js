import { compiled, DATA } from '../support/corpus.js';
import { report } from './report.js';

const percent = (items, test) => (100 * items.filter(test).length) / items.length;
const offersRightly = ({ showings }) => showings.every((showing) => showing.offersRightly);

/** What real products say after a form is sent. A row counts as right only if it is right however it is shown. */
export default async function answers() {
  const { hasAnswers, measureAnswers } = await compiled('measure-answers.js');
  if (!hasAnswers) return console.log(`  Skipped: no answers in ${DATA}/messages. Set WORDROLL_DATA.`);
  const rows = measureAnswers();
  const showings = rows.flatMap((row) => row.showings);
  report(`rows that lead to the right next offer, of ${rows.length}`, percent(rows, offersRightly), '%', { least: 97 });
  for (const key of ['meaning', 'source']) {
    const shares = [...new Set(rows.map((row) => row[key]))].sort().map((value) => {
      const some = rows.filter((row) => row[key] === value);
      return `${value} ${some.filter(offersRightly).length}/${some.length}`;
    });
    console.log(`    ${shares.join(', ')}`);
  }
  const share = (name, test) => report(`${name}, of ${showings.length} showings`, percent(showings, test), '%');
  share('right verdicts', ({ isRight }) => isRight);
  share('unknown', ({ kind }) => kind === 'unknown');

  const sound = rows.filter(({ isMistranslated }) => !isMistranslated);
  const countFalse = (verdict) =>
    sound.filter((row) => row.meaning !== verdict && row.showings.some(({ kind }) => kind === verdict)).length;
  report('rows wrongly called refused', countFalse('refused'), '', { most: 0, digits: 0 });
  report('rows wrongly called accepted', countFalse('accepted'), '', { most: 0, digits: 0 });
  console.log(`    left out of these two as mistranslated: ${rows.length - sound.length}`);
}

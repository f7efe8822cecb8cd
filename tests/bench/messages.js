import { compiled, DATA } from '../support/corpus.js';
import { report } from './report.js';

const percent = (rows) => (100 * rows.filter(({ right }) => right).length) / rows.length;
const count = (rows) => `${rows.filter(({ right }) => right).length} of ${rows.length}`;

function reportShares(name, all) {
  const rows = all.filter(({ code, mistranslated }) => code && !mistranslated);
  report(`${name}, in the languages with a file (${count(rows)})`, percent(rows), '%', { least: 98 });
  for (const key of ['source', 'code']) {
    const values = [...new Set(rows.map((row) => row[key]))].sort();
    const shares = values.map(
      (value) => `${value} ${count(rows.filter((row) => row[key] === value)).replace(' of ', '/')}`,
    );
    for (let start = 0; start < shares.length; start += 8)
      console.log(`    ${shares.slice(start, start + 8).join(', ')}`);
  }
  const apart = all.filter(({ mistranslated }) => mistranslated);
  console.log(`    counted apart as mistranslated: ${apart.length} (tests/support/mistranslated.tsv)`);
}

/** Real products' messages and labels, by source and by language. */
export default async function messages() {
  const { hasMessages, measureForms, measureRules } = await compiled('measure-messages.js');
  if (!hasMessages) return console.log(`  Skipped: no messages in ${DATA}/messages. Set WORDROLL_DATA.`);
  const rules = measureRules();
  reportShares('rules read rightly', rules);
  const weakened = rules.filter(({ weakens, mistranslated }) => weakens && !mistranslated);
  report(`rows that weaken a password, of ${rules.length} in all languages`, weakened.length, '', {
    most: 0,
    digits: 0,
  });

  const forms = await measureForms();
  reportShares('forms offered and filled rightly', forms);
  const overwritten = forms.filter(({ overwrites, mistranslated }) => overwrites && !mistranslated);
  report(`fills that reach a current password, of ${forms.length} forms`, overwritten.length, '', {
    most: 0,
    digits: 0,
  });
}

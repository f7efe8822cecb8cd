import { compiled, DATA } from '../support/corpus.js';
import { report } from './report.js';

/** Whole policies of real sites and products, each checked by code that shares nothing with Wordroll. */
export default async function policies() {
  const { hasPolicies, measurePolicies } = await compiled('measure-policies.js');
  if (!hasPolicies) return console.log(`  Skipped: no policies in ${DATA}/policies. Set WORDROLL_DATA.`);
  const rows = measurePolicies((await import(`${DATA}/policies/meets.mjs`)).broken);
  const met = rows.filter(({ breaks }) => breaks.length === 0);
  const missed = rows.filter((row) => !met.includes(row));
  const quoted = met.filter(({ isQuoted }) => isQuoted);
  const reportNone = (name, some) => {
    report(name, some.length, '', { most: 0, digits: 0 });
    for (const { source } of some) console.log(`    ${source}`);
  };

  report(`policies met by 20 fills (${met.length} of ${rows.length})`, (100 * met.length) / rows.length, '%', {
    least: 98,
  });
  for (const { source, breaks } of missed) console.log(`    ${breaks.join(', ')}: ${source}`);
  report('of those, met after the click that the card offers', met.filter(({ isOffered }) => isOffered).length, '', {
    digits: 0,
  });
  report(`of those, quoted all the same (${quoted.length})`, (100 * quoted.length) / met.length, '%', { most: 3 });
  reportNone(
    'missed and not quoted',
    missed.filter(({ isQuoted }) => !isQuoted),
  );
  reportNone(
    'below the floor without need',
    rows.filter(({ isWeakened }) => isWeakened),
  );
  reportNone(
    'without words where the rule allows them',
    rows.filter(({ losesWords }) => losesWords),
  );
}

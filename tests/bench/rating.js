import { compiled } from '../support/corpus.js';
import { report } from './report.js';

const DRAWS = 1000;
const CLASSES = ['lower', 'upper', 'digit', 'symbol'];
const percent = (all, test) => (100 * all.filter(test).length) / all.length;
const highest = (results) => results.reduce((most, { excess }) => Math.max(most, excess), -Infinity);
const isTrue = ({ excess }) => Math.abs(excess) <= 0.1;

/** Whether the check page tells what people choose from what chance makes, and gives the second its true bits. */
export default async function rating() {
  const { isStrong, LISTS, rateFills, rateGenerated, rateRolled, SITE_RULES } = await compiled('./rating.js');
  const { personalTexts, sentences } = await compiled('../rating/human-texts.js');
  const { CAPITALS, SEPARATORS } = await compiled('../../lib/generator/recipe.ts');

  for (const [name, texts] of Object.entries({ sentences: sentences(5), 'names and addresses': personalTexts(15) })) {
    for (const isKeptAside of [false, true]) {
      const some = texts.filter((text) => text.isKeptAside === isKeptAside);
      const languages = `${new Set(some.map(({ language }) => language)).size} languages${isKeptAside ? ' kept aside' : ''}`;
      const forms = some.flatMap((text) => text.forms);
      report(`${some.length} ${name}, ${languages}: strong`, percent(forms, isStrong), '%', { most: 0.5, digits: 2 });
    }
  }

  // Each list takes each style of capitals once, and the separators take turns, so that every pair of them is met.
  const styles = LISTS.flatMap((list, turn) =>
    CAPITALS.map((capitals, at) => {
      const recipe = { capitals, separator: SEPARATORS[(turn + at) % SEPARATORS.length], customSeparator: '+' };
      const results = rateGenerated({ list, recipe }, DRAWS, 10 * turn + at + 1);
      return { capitals, share: percent(results, isTrue), most: highest(results) };
    }),
  );
  for (const capitals of CAPITALS) {
    const shares = styles.filter((style) => style.capitals === capitals).map(({ share }) => share);
    // Three coin flips in 64 write a fixed style, and must be counted as that.
    const least = capitals === 'coinFlip' ? 92 : 99;
    report(`capitals "${capitals}": true within 0.1 bits, on the worst list`, Math.min(...shares), '%', { least });
  }
  const mostAbove = Math.max(...styles.map(({ most }) => most));
  report('phrases: the most bits above the recipe', mostAbove, '', { most: 0.005, digits: 2 });
  const rolled = rateRolled(LISTS[0], { capitals: 'first' }, DRAWS);
  report('dice on EFF long, with a capital: true within 0.1 bits', percent(rolled, isTrue), '%', { least: 99 });

  const random = Array.from({ length: 15 }, (_, mask) => CLASSES.filter((_, at) => (mask + 1) & (1 << at))).map(
    (classes, seed) =>
      [12, 13, 14, 16, 20, 32].flatMap((length) =>
        rateGenerated(
          { recipe: { mode: 'characters', classes, length, noLookAlikes: length === 16 } },
          100,
          seed * 99 + length,
        ),
      ),
  );
  const isNear = ({ steps }) => steps === 0 || steps === -1;
  report('random characters: the true grade or the one below', percent(random.flat(), isNear), '%', { least: 99 });
  report('the same, for the worst choice of classes', Math.min(...random.map((some) => percent(some, isNear))), '%');
  report('random characters: the most bits above the truth', highest(random.flat()), '', { most: 6 });

  const fills = SITE_RULES.flatMap((rule, seed) => rateFills(rule, 10, seed + 1));
  report('fills on known sites: the most grades above the truth', Math.max(...fills.map(({ steps }) => steps)), '', {
    most: 1,
    digits: 0,
  });
  report(
    'fills on known sites: within 3 bits',
    percent(fills, ({ excess }) => Math.abs(excess) <= 3),
    '%',
  );
}

import { compiled } from '../support/corpus.js';
import { reportRatios } from './ratio.js';

/** Texts of about so many characters, each of a shape that could cost more than its length. */
const SHAPES = {
  sentences: (size) => 'Use 8 to 20 characters, with a digit. Keine Leerzeichen erlaubt.\n'.repeat(size / 65),
  'wrapped lines': (size) => 'it must have a digit and\n'.repeat(size / 25),
  'one sentence of numbers': (size) =>
    `${'8 or 9, '.repeat(Math.min(size, 1900) / 8)}\n`.repeat(Math.max(1, size / 1900)),
  'a table': (size) => 'Minimum length\t8\tdigits\n'.repeat(size / 24),
};

export default async function reading() {
  const { read } = await compiled('languages.js');
  for (const [name, textOf] of Object.entries(SHAPES)) {
    const time = (size) => () => {
      const start = performance.now();
      read(textOf(size));
      return performance.now() - start;
    };
    await reportRatios(
      { name: `1,900 characters, ${name}`, time: time(1900) },
      [{ name: 'ten times as many', time: time(19_000), most: 13 }],
      12,
    );
  }
}

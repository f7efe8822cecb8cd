import { compiled } from '../support/corpus.js';
import { median, report } from './report.js';

/** For each list, shared out among the presets. */
const PHRASES = 1000;

/** How far the check page's rating is from the true bits of generated phrases. */
export default async function rating() {
  const { excesses, LISTS } = await compiled('./rating.js');
  const { PRESETS, presetRecipe } = await compiled('../../lib/generator/presets.ts');
  const presets = Object.keys(PRESETS);
  for (const [place, preset] of presets.entries()) {
    const byList = LISTS.map((list, seed) =>
      excesses({ list, recipe: presetRecipe(preset, list) }, PHRASES / presets.length, {
        seed: 100 * place + seed,
      }).map(({ excess }) => excess),
    );
    report(`${preset}: the most that a rating is above the true bits`, Math.max(...byList.flat()), '', {
      most: 0.1,
      digits: 2,
    });
    report(`${preset}: bits below at the median, on the worst list`, -Math.min(...byList.map(median)), '', {
      most: 10,
    });
  }
}

import { drawCharacters } from '../../lib/generator/characters/character-plan';
import { drawWords } from '../../lib/generator/words/word-plan';

/**
 * The exact probability of every text that a fit can give, by walking every path through its draw.
 * The test file must mock `lib/generator/random` with `choosingRandom`, so that each draw tells its bound.
 */
export function distribution(fit) {
  const draw = fit.kind === 'words' ? drawWords : drawCharacters;
  const drawn = new Map();
  const path = [];
  let [depth, chance] = [0, 1];
  const random = {
    choose(bound) {
      path[depth] ??= { bound, choice: 0 };
      chance /= bound;
      return path[depth++].choice;
    },
  };
  do {
    [depth, chance] = [0, 1];
    const text = draw(fit.plan, random).reduce((whole, part) => whole + part.text, '');
    drawn.set(text, (drawn.get(text) ?? 0) + chance);
    while (path.length > 0 && ++path.at(-1).choice === path.at(-1).bound) path.pop();
  } while (path.length > 0);
  const chances = new Map([...drawn].filter(([text]) => fit.checker.accepts(text)));

  // Refused draws are drawn again, which shares their chance out among the rest.
  const accepted = [...chances.values()].reduce((sum, chance) => sum + chance, 0);
  const likeliest = [...chances.values()].reduce((most, chance) => Math.max(most, chance), 0) / accepted;
  return { distinct: chances.size, likeliest, texts: [...chances.keys()] };
}

import { drawCharacters } from '../../lib/generator/characters/character-plan';
import { drawWords } from '../../lib/generator/words/word-plan';

/**
 * The exact probability of every text that a fit can give, by walking every path through its draw.
 * The test file must mock `lib/generator/random` with `choosingRandom`, so that each draw tells its bound.
 */
export function distribution(fit) {
  const chances = new Map();
  let path = [];
  do {
    let depth = 0;
    const choose = (bound) => {
      path[depth] ??= { bound, choice: 0 };
      return path[depth++].choice;
    };
    const parts = (fit.kind === 'words' ? drawWords : drawCharacters)(fit.plan, { choose });
    const text = parts.map((part) => part.text).join('');
    if (fit.checker.accepts(text))
      chances.set(text, (chances.get(text) ?? 0) + path.reduce((chance, { bound }) => chance / bound, 1));
    path = path.slice(0, path.findLastIndex(({ bound, choice }) => choice + 1 < bound) + 1);
    if (path.length > 0) path.at(-1).choice++;
  } while (path.length > 0);

  // Refused draws are drawn again, which shares their chance out among the rest.
  const accepted = [...chances.values()].reduce((sum, chance) => sum + chance, 0);
  const likeliest = [...chances.values()].reduce((most, chance) => Math.max(most, chance), 0) / accepted;
  return { distinct: chances.size, likeliest, texts: [...chances.keys()] };
}

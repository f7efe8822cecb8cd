import { cached } from '../../../cached';
import type { Language, Meaning } from '../../../language/language';
import { expandPhrases, isLetter } from '../../../language/phrases';
import type { Sense } from './token';

interface Entry {
  phrase: string;
  sense: Sense;
}

/** A node of a trie. Its children are sorted out on the first visit, since a text touches few of them. */
interface Node {
  entries: Entry[];
  depth: number;
  children?: Map<string, Node>;
}

export interface Match {
  end: number;
  sense: Sense;
}

/** The most letters that one `*` stands for. */
const LONGEST_ENDING = 24;
const roots = new WeakMap<Language, Node>();

function buildTrie(language: Language): Node {
  const expand = (patterns: string[], sense: Sense): Entry[] =>
    expandPhrases(patterns).map((phrase) => ({ phrase, sense }));
  const entries = [
    ...Object.entries(language.rules).flatMap(([kind, patterns]) => expand(patterns, { kinds: [kind as Meaning] })),
    ...Object.entries(language.numbers).flatMap(([value, pattern]) =>
      expand([pattern], { kinds: ['number'], value: Number(value) }),
    ),
    ...Object.entries(language.symbols).flatMap(([chars, pattern]) =>
      expand([pattern], { kinds: ['list'], list: { surely: chars, possibly: chars, open: false } }),
    ),
  ];
  return { entries, depth: 0 };
}

/** The phrases that end at a node are under the empty key. */
function findChild(node: Node, char: string): Node | undefined {
  if (!node.children) {
    node.children = new Map();
    for (const entry of node.entries) {
      const key = entry.phrase.charAt(node.depth);
      const child = node.children.get(key) ?? { entries: [], depth: node.depth + 1 };
      child.entries.push(entry);
      node.children.set(key, child);
    }
  }
  return node.children.get(char);
}

/** The longest phrase at a place in a text. Of equally long ones, the most fully spelt wins, or else all count. */
export function lookUp(language: Language, text: string, start: number): Match | undefined {
  let best = { end: start, spelt: 0, senses: [] as Sense[] };
  const walk = (node: Node | undefined, end: number, spelt: number): void => {
    if (!node) return;
    const senses = findChild(node, '')?.entries.map(({ sense }) => sense);
    if (senses && !(isLetter(text[end - 1]) && isLetter(text[end]))) {
      const lead = end - best.end || spelt - best.spelt;
      if (lead >= 0) best = { end, spelt, senses: lead > 0 ? senses : [...best.senses, ...senses] };
    }
    if (end < text.length && !' *'.includes(text.charAt(end)))
      walk(findChild(node, text.charAt(end)), end + 1, spelt + 1);
    const skip = (key: string, most: number, passes: (char?: string) => boolean): void => {
      const child = findChild(node, key);
      for (let next = end; child && next <= end + most && (next === end || passes(text[next - 1])); next++)
        walk(child, next, spelt);
    };
    skip(' ', 2, (char) => char === ' ' || char === '-');
    skip('*', LONGEST_ENDING, isLetter);
  };
  const root = cached(roots, language, () => buildTrie(language));
  walk(root, start, 0);
  if (best.end === start) return undefined;
  const kinds = best.senses.flatMap((sense) => sense.kinds);
  return { end: best.end, sense: Object.assign({}, ...best.senses, { kinds }) };
}

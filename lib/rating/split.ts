import type { Span } from './word-index';

export type Token = Span | { kind: 'separator' | 'rest'; start: number; end: number };

export interface Split {
  tokens: Token[];
  separator: string;
  /** Good for comparing splits, and no more. */
  cost: number;
}

const COST = { other: 3.3, separator: 0.5, notLongest: 0.01 };

/** Makes the cheapest split of a text into some of these spans, a separator, and the rest. */
export function splitter(text: string, strayLetterCost: number): (spans: Span[], separator: string) => Split {
  const stray = text.split('').map((unit) => (/\p{L}/u.test(unit) ? strayLetterCost : COST.other));
  return (spans, separator) => {
    const startingAt: Span[][] = [];
    for (const span of spans) startingAt[span.start] = [...(startingAt[span.start] ?? []), span];
    const costs = new Float64Array(text.length + 1).fill(Infinity, 1);
    const last: Token[] = [];
    const reach = (token: Token, cost: number): void => {
      const total = (costs[token.start] as number) + cost;
      if (total >= (costs[token.end] as number)) return;
      costs[token.end] = total;
      last[token.end] = token;
    };

    for (let start = 0; start < text.length; start++) {
      const here = startingAt[start] ?? [];
      // Where `beef ox` and `bee fox` tie, the first is what a list without prefixes gives.
      for (const span of here) reach(span, span.bits + (here.some(({ end }) => end > span.end) ? COST.notLongest : 0));
      if (separator && text.startsWith(separator, start))
        reach({ kind: 'separator', start, end: start + separator.length }, COST.separator);
      reach({ kind: 'rest', start, end: start + 1 }, stray[start] as number);
    }

    const tokens: Token[] = [];
    for (let token = last[text.length]; token; token = last[token.start]) {
      const [next] = tokens;
      if (token.kind === 'rest' && next?.kind === 'rest') next.start = token.start;
      else tokens.unshift(token);
    }
    return { tokens, separator, cost: costs[text.length] as number };
  };
}

export function isSpan(token: Token): token is Span {
  return token.kind !== 'rest' && token.kind !== 'separator';
}

/** For each pair of neighbouring words, whether the separator is between them. */
export function jointsOf({ tokens }: Split): boolean[] {
  const places = tokens.flatMap((token, place) => (isSpan(token) ? place : []));
  return places.slice(1).map((place, at) => tokens.slice(places[at], place).some(({ kind }) => kind === 'separator'));
}

/** Whether the words and the separator are more than what random characters hold by chance. */
export function isPhrase(text: string, split: Split): boolean {
  const joints = jointsOf(split);
  const parted = joints.filter(Boolean).length;
  if (split.separator && parted <= joints.length / 2) return false;
  const words = split.tokens.filter(isSpan);
  // A mark that most joints have is the separator, and another split reads it as such.
  const marks = words.slice(1).flatMap(({ start }) => text.charAt(start - 1).match(/[^\p{L}\p{N}]/u) ?? []);
  const isUsual = (mark: string): boolean => marks.filter((other) => other === mark).length > joints.length / 2;
  if (!split.separator && marks.some(isUsual)) return false;

  const lengthOf = (tokens: Token[]): number => tokens.reduce((sum, { start, end }) => sum + end - start, 0);
  const share = lengthOf(words) / lengthOf(split.tokens.filter(({ kind }) => kind !== 'separator'));
  // A random tail can be longer than the words, but they then open the text.
  return share > 1 / 2 || (words.length > 1 && words[0]?.end === words[1]?.start && (words[0]?.start ?? 0) <= 1);
}

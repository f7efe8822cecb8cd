import { CHARACTERS_IN_A_GROUP } from '../practice';
import { align, type Expected, foldCase, type Step } from './align';
import { mendSeparators, splitOffSeparators } from './separators';

/** What went wrong with these words. `group` is any fault in a group of random characters. */
type WordFault = 'wrong' | 'missing' | 'order' | 'capital' | 'group';

export type Mistake =
  /** A `doubled` word, and the word before a wrong `separator`, are themselves right. */
  | { kind: WordFault | 'doubled' | 'separator'; places: number[] }
  | { kind: 'extra'; text: string }
  | { kind: 'space' | 'capsLock' };

const KINDS = ['wrong', 'missing', 'order', 'doubled', 'capital', 'separator'] as const;
type Places = Record<(typeof KINDS)[number], number[]>;
const SYMBOLS_AT_ENDS = /^[^\p{L}\p{M}\p{N}]+|[^\p{L}\p{M}\p{N}]+$/gu;

/** The places of the pieces that the user has to look at again. */
export function findWrongPlaces(mistakes: Mistake[]): number[] {
  return mistakes.flatMap((mistake) =>
    'places' in mistake && mistake.kind !== 'doubled' && mistake.kind !== 'separator' ? mistake.places : [],
  );
}

/** Everything that sets the typed text apart from the phrase. An accent is the same however it is encoded. */
export function findMistakes(attempt: string, phrase: string[]): Mistake[] {
  const typed = attempt.normalize();
  const pieces = phrase.map((piece) => piece.normalize());
  const whole = pieces.join('');
  if (typed === whole) return [];
  if (typed.trim() === whole.trim()) return [{ kind: 'space' }];

  const grouped = areGroups(pieces);
  const expected = grouped ? pieces.map((word) => ({ word, separator: '' })) : splitOffSeparators(pieces);
  const padded = typed !== typed.trim() && whole === whole.trim();
  const trimmed = padded ? typed.trim() : typed;
  const { text, slipped } = mendSeparators(trimmed, expected);
  const steps = align(text, expected);
  const { places, extras } = sortFaults(steps, expected);
  places.separator.push(...slipped);
  const capsLock = isCapsLock(steps, expected);
  if (capsLock) places.capital = [];

  const found = KINDS.map((kind) => ({ kind, places: inOrder(places[kind]) })).filter((some) => some.places.length);
  const inGroups = inOrder(found.flatMap((some) => some.places));
  return [
    ...(capsLock ? [{ kind: 'capsLock' } as const] : []),
    ...(grouped && inGroups.length > 0 ? [{ kind: 'group', places: inGroups } as const] : found),
    ...extras.map((text) => ({ kind: 'extra', text }) as const),
    ...(padded ? [{ kind: 'space' } as const] : []),
  ];
}

function inOrder(places: number[]): number[] {
  return [...new Set(places)].sort((a, b) => a - b);
}

/** Short words can have a group's length too, but they are letters that end in a separator or start with a capital. */
function areGroups(pieces: string[]): boolean {
  const full = pieces.slice(0, -1);
  return (
    pieces.every((piece) => [...piece].length <= CHARACTERS_IN_A_GROUP) &&
    full.every((piece) => [...piece].length === CHARACTERS_IN_A_GROUP) &&
    !(full.length > 0 && full.every((piece) => /^(\p{L}+[^\p{L}\p{N}]+|\p{Lu}\p{Ll}+)$/u.test(piece)))
  );
}

function sortFaults(steps: Step[], expected: Expected[]): { places: Places; extras: string[] } {
  const places: Places = { wrong: [], missing: [], order: [], doubled: [], capital: [], separator: [] };
  const bare = (text: string): string => text.replace(SYMBOLS_AT_ENDS, '') || text;
  const isWord = (step: Step, place: number): boolean =>
    place in expected && foldCase(bare(step.word)) === foldCase(bare(expected[place]?.word ?? ''));

  // A word that is absent from its own place and stands in another is out of order, and nothing else.
  const strays = new Set(steps.filter(({ kind }) => kind === 'other' || kind === 'extra'));
  for (const { kind, place } of steps) {
    if (kind !== 'other' && kind !== 'missing') continue;
    const moved = [...strays].find((step) => (step.kind === 'extra' || step.place !== place) && isWord(step, place));
    if (moved) strays.delete(moved);
    places[moved ? 'order' : kind === 'other' ? 'wrong' : 'missing'].push(place);
  }

  const extras: string[] = [];
  const typedSteps = steps.filter(({ kind }) => kind !== 'missing');
  let runsOn = false;
  for (const [at, step] of typedSteps.entries()) {
    const { kind, place, word, separator } = step;
    const isStray = kind === 'extra' && strays.has(step);
    const twin = isStray ? [place - 1, place].find((beside) => isWord(step, beside)) : undefined;
    if (twin !== undefined) places.doubled.push(twin);
    else if (isStray) extras.push((runsOn ? extras.pop() : '') + word + separator);
    runsOn = isStray && twin === undefined;
    if (kind !== 'same') continue;
    if (word !== expected[place]?.word) places.capital.push(place);
    const following = typedSteps[at + 1];
    const isLast = place === expected.length - 1;
    // What follows the last word is an extra, and an attempt that stops early lacks words.
    const excused = following ? isLast : !isLast && separator === '';
    if (separator !== expected[place]?.separator && !excused) places.separator.push(place);
  }
  return { places, extras: extras.map(bare) };
}

/** Caps Lock turns every letter over or, on a Mac, into a capital. Once on, it stays on to the end. */
function isCapsLock(steps: Step[], expected: Expected[]): boolean {
  const turned = (text: string): string =>
    text.replace(/./gsu, (char) => (char === char.toUpperCase() ? char.toLowerCase() : char.toUpperCase()));
  const cased = steps.filter(({ kind, word }) => kind === 'same' && turned(word) !== word);
  const first = cased.findIndex(({ word, place }) => word !== expected[place]?.word);
  const since = first === -1 ? [] : cased.slice(first);
  return (
    since.length >= Math.min(2, expected.length) &&
    since.filter(({ word }) => word !== foldCase(word)).length > since.length / 2 &&
    since.every(({ word, place }) => {
      const right = expected[place]?.word ?? '';
      return word === turned(right) || word === right.toUpperCase();
    })
  );
}

import { ALPHANUMERIC, type CharSet, intersect, overlaps, PUNCTUATION, pickSymbols, union } from '../rules/charset';
import { cover, unmet } from '../rules/demands';
import { type Limits, LONGEST_PASSWORD } from '../rules/limits';
import type { Segment } from '../rules/rule';
import { limitsRuns, type RunLimits, withinRuns } from '../rules/runs';
import { measure } from './acceptance';
import { characterPart, type Part } from './passphrase';
import { pick, type Random } from './random';
import { bitsOf, shown } from './strength';
import type { Goal } from './words/word-plan';

export interface CharacterPlan {
  /** The choices for each position. */
  slots: CharSet[];
  /** Set where no character may form even a run of two with the one before it. */
  apart?: RunLimits;
  bits: number;
}

type Sketch = Omit<CharacterPlan, 'bits'>;

/** As few random characters as reach the goal's bits within the limits. */
export function planCharacters(goal: Goal): CharacterPlan | undefined {
  const { limits } = goal;
  const alphabet = alphabetOf(limits);
  const longest = Math.min(limits.maxLength, LONGEST_PASSWORD);
  const demanded = cover(limits.demands).map((set) => narrow(alphabet, set));
  const shortest = Math.max(limits.minLength, demanded.length);
  const bitsEach = bitsOf({ kind: 'characters', sets: [alphabet] });
  const needed = bitsEach === 0 ? shortest : Math.ceil(goal.bits / bitsEach);

  const free = (length: number): CharSet[] => withEnds(Array<CharSet>(length).fill(alphabet), limits);
  const pinned = (length: number): CharSet[] => {
    const slots = Array<CharSet>(length).fill(alphabet);
    slots.splice(Math.ceil((length - demanded.length) / 2), demanded.length, ...demanded);
    return withEnds(slots, limits);
  };
  const apart = {
    maxRepeating: limits.maxRepeating < Infinity ? 1 : Infinity,
    maxSequential: limits.maxSequential < Infinity ? 1 : Infinity,
  };
  // From the strongest for its length to the surest of being accepted.
  const sketches: ((length: number) => Sketch)[] = [
    (length) => ({ slots: free(length) }),
    (length) => ({ slots: pinned(length) }),
    ...limits.patterns.map(({ segments }) => (length: number) => ({
      slots: slotsOfSegments(segments, length, alphabet),
    })),
    ...(limitsRuns(limits) ? [(length: number) => ({ slots: pinned(length), apart })] : []),
  ];

  for (const start of new Set([Math.min(Math.max(needed, shortest), longest), shortest])) {
    for (const sketch of sketches) {
      let plan = confirm(sketch(start), goal);
      for (let length = start; plan && length < longest && bitsEach > 0 && shown(plan.bits) < shown(goal.bits); ) {
        length = Math.min(longest, length + Math.ceil((goal.bits - plan.bits) / bitsEach));
        const longer = confirm(sketch(length), goal);
        if (!longer || longer.bits <= plan.bits) break;
        plan = longer;
      }
      if (plan) return plan;
    }
  }
  return undefined;
}

function alphabetOf({ allowed, demands }: Limits): CharSet {
  const plain = intersect(ALPHANUMERIC, allowed);
  // A space is easily lost, and is used only where there is little else.
  const usual = plain + pickSymbols(plain.length < 10 ? allowed : intersect(PUNCTUATION, allowed));
  const rare = demands.flat().filter((demand) => !overlaps(demand, usual));
  return union(usual, ...rare.map(pickSymbols));
}

function narrow(alphabet: CharSet, to: CharSet): CharSet {
  return intersect(alphabet, to) || intersect(ALPHANUMERIC, to) || pickSymbols(to);
}

function withEnds(slots: CharSet[], { first, last }: Limits): CharSet[] {
  slots[0] = narrow(slots[0] as CharSet, first);
  slots[slots.length - 1] = narrow(slots.at(-1) as CharSet, last);
  return slots;
}

/** Follows a pattern such as `[A-Z]{2}\d{4,}` position by position. */
function slotsOfSegments(segments: Segment[], length: number, alphabet: CharSet): CharSet[] {
  let spare = length - segments.reduce((sum, { min }) => sum + min, 0);
  if (spare < 0) return [];
  return segments.flatMap(({ chars, min, max }) => {
    const more = Math.min(spare, max - min);
    spare -= more;
    return Array<CharSet>(min + more).fill(narrow(alphabet, chars));
  });
}

function confirm(sketch: Sketch, { checker, limits, random }: Goal): CharacterPlan | undefined {
  const surest = sketch.apart ? fewestChoices(sketch.slots, sketch.apart) : sketch.slots;
  if (surest.length === 0 || surest.includes('')) return undefined;
  const certain =
    limits.patterns.length === 0 &&
    !limitsRuns(limits) &&
    limits.maxOccurrences === Infinity &&
    limits.demands.every((demands) => unmet(demands, sketch.slots).length === 0);
  if (certain) return { ...sketch, bits: bitsOf({ kind: 'characters', sets: surest }) };
  const acceptance = measure(() => checker.accepts(drawText(sketch, random)));
  return acceptance && { ...sketch, bits: bitsOf({ kind: 'characters', sets: surest, ...acceptance }) };
}

function choicesAfter(previous: string, slot: CharSet, apart: RunLimits): CharSet {
  return [...slot].filter((char) => withinRuns(previous + char, apart)).join('');
}

/** For each position, the choices left by the most hampering character before it. */
function fewestChoices(slots: CharSet[], apart: RunLimits): CharSet[] {
  return slots.map((slot, at) =>
    [...(slots[at - 1] ?? '')]
      .map((previous) => choicesAfter(previous, slot, apart))
      .reduce((fewest, choices) => (choices.length < fewest.length ? choices : fewest), slot),
  );
}

function drawText({ slots, apart }: Sketch, random: Random): string {
  let text = '';
  for (const slot of slots) text += pick(apart ? choicesAfter(text.slice(-1), slot, apart) : slot, random);
  return text;
}

export function drawCharacters(plan: CharacterPlan, random: Random): Part[] {
  return [...drawText(plan, random)].map(characterPart);
}

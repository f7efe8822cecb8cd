import { cached } from '../../rules/cached';
import { type CharSet, intersect, isSubset, overlaps } from '../../rules/charset';
import { cover } from '../../rules/demands';
import { LONGEST_PASSWORD, roomIn } from '../../rules/limits';
import type { Program } from '../../rules/pattern-matcher';
import { limitsRuns, type RunLimits, withinRuns } from '../../rules/runs';
import { isSureToPass, measure, SAMPLING_BITS } from '../acceptance';
import { type Goal, withHalfEffort } from '../goal';
import { characterPart, type Part } from '../passphrase';
import { belowBig, pick, type Random } from '../random';
import { type Choices, countBits, GRADES, shown } from '../strength';
import { alphabetsFor, narrow } from './alphabets';
import { withCaps } from './capped-slots';
import { countDeals, deal } from './deck';
import { isSure, listSlots, type Way, waysThrough } from './pattern-slots';
import { type StringSpace, stringAt, stringSpace, sureSlots } from './string-space';

/** A pattern is followed this far past its minimum length: enough for the strongest recipe in digits. */
const MOST_EXTRA = 96;
/** Dealing a character takes this much more effort than drawing it. */
const DEALING_EFFORT = 25;

export interface CharacterPlan {
  /** The choices for each position. */
  slots: CharSet[];
  /** Set where no character may form even a run of two with the one before it. */
  apart?: RunLimits;
  /** Set where the characters are dealt from a deck with this many copies of each. */
  copies?: number;
  /** Set where the strings that meet the demands have been counted, and one of them is drawn. */
  counted?: StringSpace;
  bits: number;
}

/** `matches` is a pattern that every text of these slots is sure to match. */
type Sketch = Omit<CharacterPlan, 'bits'> & { matches?: string };

const reaches = (plan: CharacterPlan, goal: Goal): boolean => shown(plan.bits) >= shown(goal.bits);

/**
 * As few random characters as reach the goal's bits within the limits. A harder alphabet is used only where the easier
 * ones do not reach `floor`, or leave the password short of strong.
 */
export function planCharacters(goal: Goal, floor: number): CharacterPlan | undefined {
  let best: CharacterPlan | undefined;
  const enough = Math.max(floor, Math.min(GRADES.account, shown(goal.bits)));
  const alphabets = alphabetsFor(goal.limits);
  const mayReach = (alphabet: CharSet): boolean =>
    goal.limits.maxLength * countBits({ kind: 'characters', sets: [alphabet] }) >= enough;
  for (const alphabet of alphabets.filter((one) => one === alphabets.at(-1) || mayReach(one))) {
    const plan = planFrom(alphabet, goal);
    if (plan && plan.bits > (best?.bits ?? -1)) best = plan;
    if (best && shown(best.bits) >= enough) break;
  }
  return best;
}

export function planFrom(alphabet: CharSet, goal: Goal): CharacterPlan | undefined {
  const { limits } = goal;
  const demanded = cover(limits.demands).map((set) => narrow(alphabet, set));
  const shortest = Math.max(limits.minLength, demanded.length);
  const longest = Math.min(limits.maxLength, LONGEST_PASSWORD, roomIn(alphabet, limits.maxOccurrences));
  if (shortest > longest) return undefined;
  const bitsEach = countBits({ kind: 'characters', sets: [alphabet] });
  const needed = bitsEach === 0 ? shortest : Math.ceil(goal.bits / bitsEach);

  const slotsFor = (length: number, pinned: CharSet[]): CharSet[] => {
    const slots = Array<CharSet>(length).fill(alphabet);
    slots.splice(Math.ceil((length - pinned.length) / 2), pinned.length, ...pinned);
    slots[0] = narrow(slots[0] as CharSet, limits.first);
    slots[length - 1] = narrow(slots.at(-1) as CharSet, limits.last);
    return withCaps(slots, limits);
  };
  const apart = {
    maxRepeating: limits.maxRepeating < Infinity ? 1 : Infinity,
    maxSequential: limits.maxSequential < Infinity ? 1 : Infinity,
  };
  const dealt = (slots: CharSet[]): Sketch =>
    slots.length > limits.maxOccurrences ? { slots, copies: limits.maxOccurrences } : { slots };
  const unread = limits.patterns.filter(({ fullyRead }) => !fullyRead);
  // Counting the strings that meet the demands gains nothing where a pattern has to be sampled anyway.
  const counted = (sketch: Sketch): Sketch =>
    unread.length === 0 && !sketch.copies ? { ...sketch, counted: stringSpace(sketch.slots, demanded) } : sketch;
  const following = unread.map(({ program }) => {
    const tree: Program = JSON.parse(program);
    const follow = followPattern(tree, alphabet, Math.min(longest, shortest + MOST_EXTRA), goal);
    const matches = isSure(tree) ? program : undefined;
    const ways = [follow, (length: number) => withDemandsMet(follow(length), demanded)];
    return { matches, sketches: ways.map((way) => (length: number) => ({ ...dealt(way(length)), matches })) };
  });
  // From the strongest for its length to the surest of being accepted. A pattern that can be followed exactly is both.
  const sketches: ((length: number) => Sketch)[] = [
    ...following.flatMap((pattern) => (pattern.matches ? pattern.sketches : [])),
    (length) => counted(dealt(slotsFor(length, []))),
    (length) => dealt(slotsFor(length, demanded)),
    ...following.flatMap((pattern) => (pattern.matches ? [] : pattern.sketches)),
    ...(limitsRuns(limits) ? [(length: number) => ({ slots: slotsFor(length, demanded), apart })] : []),
  ];

  /** Lengthens a sketch until it is strong enough. A length that fails is closed in on from below. */
  const grow = (sketch: (length: number) => Sketch, start: number): CharacterPlan | undefined => {
    let plan = confirm(sketch(start), goal);
    let failed = longest + 1;
    while (plan && plan.slots.length + 1 < failed && bitsEach > 0 && !reaches(plan, goal)) {
      const { length } = plan.slots;
      const furthest = failed > longest ? longest : (length + failed) >> 1;
      const next = Math.min(furthest, length + Math.ceil((goal.bits - plan.bits) / bitsEach));
      const longer = confirm(sketch(next), goal);
      if (longer && longer.bits > plan.bits && longer.slots.length > length) plan = longer;
      else failed = next;
    }
    return plan;
  };

  let best: CharacterPlan | undefined;
  for (const start of new Set([Math.min(Math.max(needed, shortest), longest), shortest])) {
    for (const sketch of sketches) {
      const plan = grow(sketch, start);
      if (plan && plan.bits > (best?.bits ?? -1)) best = plan;
      // Under a pattern that was not read in full, a later sketch may find room that an earlier one did not.
      if (best && (reaches(best, goal) || unread.length === 0)) return best;
    }
    if (best) return best;
  }
  return undefined;
}

/** For a least length, the slots of the shortest way through a pattern that is strong enough, or else of the strongest. */
function followPattern(
  program: Program,
  alphabet: CharSet,
  longest: number,
  goal: Goal,
): (length: number) => CharSet[] {
  const narrowed = new Map<CharSet, CharSet>();
  const usable = (chars: CharSet): CharSet =>
    cached(narrowed, chars, () => narrow(alphabet, intersect(chars, goal.limits.allowed)));
  let ways: [number, Way][] | undefined;
  return (least) => {
    ways ??= [...withHalfEffort(goal, ({ effort }) => waysThrough(program, longest, usable, effort))];
    const worth = (way: Way): number => Math.min(way.bits, goal.bits + SAMPLING_BITS);
    const [[, best] = []] = ways
      .filter(([length]) => length >= least)
      .sort(([oneLength, one], [otherLength, other]) => worth(other) - worth(one) || oneLength - otherLength);
    return best ? listSlots(best) : [];
  };
}

/** Narrows a slot, from the middle on, for each demand that the slots are not sure to meet. */
function withDemandsMet(slots: CharSet[], demanded: CharSet[]): CharSet[] {
  const places = [...slots.keys()];
  places.push(...places.splice(0, slots.length >> 1));
  const spare = new Set(places);
  for (const demand of demanded) {
    const open = [...spare].filter((place) => overlaps(demand, slots[place] as CharSet));
    const place = open.find((other) => isSubset(slots[other] as CharSet, demand)) ?? open[0];
    if (place === undefined) continue;
    slots[place] = intersect(slots[place] as CharSet, demand);
    spare.delete(place);
  }
  return slots;
}

function confirm(sketch: Sketch, goal: Goal): CharacterPlan | undefined {
  const { limits, effort } = goal;
  const { slots, apart, copies, matches, counted } = sketch;
  if (slots.length === 0 || slots.includes('')) return undefined;
  const choices = describeChoices(sketch);
  if (!choices) return undefined;
  const fitsEnds = isSubset(slots[0] as CharSet, limits.first) && isSubset(slots.at(-1) as CharSet, limits.last);
  if (
    fitsEnds &&
    slots.length >= limits.minLength &&
    isSureToPass(counted ? sureSlots(counted) : slots, limits, matches)
  )
    return { ...sketch, bits: countBits(choices) };
  const acceptance = measure((sample) => {
    if (apart || copies) effort.left -= DEALING_EFFORT * slots.length;
    return drawText(sketch, sample);
  }, goal);
  return acceptance && { ...sketch, bits: countBits(choices, acceptance.accepted) };
}

function describeChoices({ slots, apart, copies, counted }: Sketch): Choices | undefined {
  if (counted) return { kind: 'strings', space: counted };
  if (copies) return countDeals(slots, copies);
  const sets = apart ? fewestChoices(slots, apart) : slots;
  return sets.includes('') ? undefined : { kind: 'characters', sets };
}

/** Only the same character, or one next to it in the alphabet, can form a run with another. */
function choicesAfter(previous: string, slot: CharSet, apart: RunLimits): CharSet {
  const near = new Set<string>();
  for (const form of new Set([previous, previous.toLowerCase(), previous.toUpperCase()])) {
    for (const step of [-1, 0, 1]) {
      const char = String.fromCharCode(form.charCodeAt(0) + step);
      near.add(char).add(char.toUpperCase());
    }
  }
  let choices = slot;
  for (const char of near) if (!withinRuns(previous + char, apart)) choices = choices.replace(char, '');
  return choices;
}

/** For each position, the choices left by the most hampering character before it. */
function fewestChoices(slots: CharSet[], apart: RunLimits): CharSet[] {
  const known = new Map<string, CharSet>();
  return slots.map((slot, at) => {
    const before = slots[at - 1] ?? '';
    return cached(known, `${before}\n${slot}`, () =>
      [...before]
        .map((previous) => choicesAfter(previous, slot, apart))
        .reduce((least, choices) => (choices.length < least.length ? choices : least), slot),
    );
  });
}

function drawText({ slots, apart, copies, counted }: Sketch, random: Random): string {
  if (counted) return stringAt(counted, belowBig(counted.size, random));
  if (copies) return deal(slots, copies, random);
  let text = '';
  for (const slot of slots) text += pick(apart ? choicesAfter(text.slice(-1), slot, apart) : slot, random);
  return text;
}

export function drawCharacters(plan: CharacterPlan, random: Random): Part[] {
  return [...drawText(plan, random)].map((char) => characterPart(char));
}

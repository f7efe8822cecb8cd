import { cached } from '../../rules/cached';
import { type CharSet, intersect, union, without } from '../../rules/charset';

/** The strings that take each character from its slot, and meet each demand with a character of its own. */
export interface StringSpace {
  slots: CharSet[];
  demands: CharSet[];
  size: bigint;
  start: State;
}

/** What is still demanded at some place in the string. */
interface State {
  /** The strings that go on from here. */
  size: bigint;
  /** The characters that can come next, grouped by the state that they lead to. */
  steps: { chars: CharSet; next: State; size: bigint }[];
}

/** More than this takes too long to count. */
const MOST_STATES = 4096;

/**
 * Counts exactly. Reading from the left, a character meets the narrowest demand that is open and has it, so each
 * string takes one path. Undefined where there is no such string, or too many paths.
 */
export function stringSpace(slots: CharSet[], demands: CharSet[]): StringSpace | undefined {
  const sets = [...new Set(demands)].sort((a, b) => a.length - b.length);
  const counts = sets.map((set) => demands.filter((demand) => demand === set).length);
  if (counts.reduce((states, count) => states * (count + 1), slots.length) > MOST_STATES) return undefined;

  const groups = new Map([...new Set(slots)].map((slot) => [slot, splitSlot(slot, sets)]));
  const known = new Map<string, State>();
  const stateAt = (place: number, open: number[]): State => {
    const slot = slots[place];
    if (slot === undefined) return { size: open.some(Boolean) ? 0n : 1n, steps: [] };
    return cached(known, `${place} ${open}`, () => {
      const steps = (groups.get(slot) ?? []).map(({ chars, meets }) => {
        const met = meets.find((set) => open[set]);
        const next = stateAt(place + 1, met === undefined ? open : open.with(met, (open[met] as number) - 1));
        return { chars, next, size: BigInt(chars.length) * next.size };
      });
      return { steps, size: steps.reduce((sum, { size }) => sum + size, 0n) };
    });
  };
  const start = stateAt(0, counts);
  return start.size > 0n ? { slots, demands, size: start.size, start } : undefined;
}

/** A class for each character of any string in the space, in no order. */
export function sureSlots({ slots, demands }: StringSpace): CharSet[] {
  const any = union(...slots);
  return slots.map((_, place) => demands[place] ?? any);
}

/** A slot's characters, grouped by the demands that they can meet. */
function splitSlot(slot: CharSet, sets: CharSet[]): { chars: CharSet; meets: number[] }[] {
  let groups = [{ chars: slot, meets: [] as number[] }];
  sets.forEach((set, index) => {
    const halves = groups.flatMap(({ chars, meets }) => [
      { chars: intersect(chars, set), meets: [...meets, index] },
      { chars: without(chars, set), meets },
    ]);
    groups = halves.filter(({ chars }) => chars);
  });
  return groups;
}

/** The string with this rank. Each rank below the space's size gives a different one. */
export function stringAt({ start }: StringSpace, rank: bigint): string {
  let text = '';
  let rest = rank;
  let state = start;
  while (state.steps.length > 0) {
    for (const { chars, next, size } of state.steps) {
      if (rest < size) {
        const choices = BigInt(chars.length);
        text += chars.charAt(Number(rest % choices));
        rest /= choices;
        state = next;
        break;
      }
      rest -= size;
    }
  }
  return text;
}

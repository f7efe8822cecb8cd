import { type CharSet, overlaps, without } from '../../rules/charset';
import type { Limits } from '../../rules/limits';

/** Takes a capped class out of just enough slots that no string has too many of it, in all or in a row. */
export function withCaps(given: CharSet[], { atMost, maxRun }: Limits): CharSet[] {
  const slots = [...given];
  const slotAt = (place: number): CharSet => slots[place] as CharSet;
  for (const { chars, count } of atMost) {
    // The class stays where a slot has nothing else, and then near the middle, where no rule on position objects.
    const distance = (place: number): number =>
      without(slotAt(place), chars) ? Math.abs(2 * place - slots.length + 1) : -1;
    const holders = [...slots.keys()].filter((place) => overlaps(slotAt(place), chars));
    for (const place of holders.sort((a, b) => distance(a) - distance(b)).slice(count))
      slots[place] = without(slotAt(place), chars);
  }
  for (const { chars, count } of maxRun) {
    for (let end = count; end < slots.length; end++) {
      const row = slots.slice(end - count, end + 1);
      if (!row.every((slot) => overlaps(slot, chars))) continue;
      const lastWithOthers = row.findLastIndex((slot) => without(slot, chars));
      const place = end - count + Math.max(0, lastWithOthers);
      slots[place] = without(slotAt(place), chars);
    }
  }
  return slots;
}

import { type CharSet, overlaps } from '../../rules/charset';
import { below, type Random } from '../random';
import type { Choices } from '../strength';

/*
 * Where no character may occur more than so many times, characters are dealt from a deck with that many copies of
 * each. Redrawing would not do: ten random digits are all different once in 2,756 draws. A capital and its small
 * letter are used up together.
 */

interface Table {
  /** Narrow slots are dealt first, before the others can use up their characters. */
  order: { place: number; slot: CharSet; findRecordKind: number[] }[];
  /** How many different characters there are. `findRecordKind` numbers those of a slot. */
  kinds: number;
}

const tables = new WeakMap<CharSet[], Table>();

function tableFor(slots: CharSet[]): Table {
  const known = tables.get(slots);
  if (known) return known;
  const sets = [...new Set(slots)];
  const kinds = [...new Set(sets.flatMap((set) => [...set].map((char) => char.toLowerCase())))];
  const numbered = new Map(sets.map((set) => [set, [...set].map((char) => kinds.indexOf(char.toLowerCase()))]));
  const order = slots
    .map((slot, place) => ({ place, slot, findRecordKind: numbered.get(slot) as number[] }))
    .sort((one, other) => one.slot.length - other.slot.length);
  const table = { order, kinds: kinds.length };
  tables.set(slots, table);
  return table;
}

export function deal(slots: CharSet[], copies: number, random: Random): string {
  const { order, kinds } = tableFor(slots);
  const left = Array<number>(kinds).fill(copies);
  const text = [...slots];
  for (const { place, slot, findRecordKind } of order) {
    let cards = 0;
    for (const kind of findRecordKind) cards += left[kind] as number;
    let at = -1;
    for (let card = below(cards, random); card >= 0; ) card -= left[findRecordKind[++at] as number] as number;
    (left[findRecordKind[at] as number] as number)--;
    text[place] = slot.charAt(at);
  }
  return text.join('');
}

/** The worst case of each deal. Undefined where the deck may run out. */
export function countDeals(slots: CharSet[], copies: number): Extract<Choices, { kind: 'deck' }> | undefined {
  const { order, kinds } = tableFor(slots);
  const dealt = new Map<CharSet, number>();
  const deals = order.map(({ slot, findRecordKind }, turn) => {
    const folded = slot.toLowerCase();
    const rivals = [...dealt].reduce((sum, [other, count]) => sum + (overlaps(other, folded) ? count : 0), 0);
    dealt.set(folded, (dealt.get(folded) ?? 0) + 1);
    // Dealing a letter that the slot has in both cases takes two of its cards away.
    const pairs = slot.length - new Set(findRecordKind).size;
    const cards = slot.length * copies - rivals - Math.min(rivals, pairs * copies);
    // The likeliest text takes one copy of every character before it takes a second of any.
    return { cards, copies: copies - Math.floor(turn / kinds) };
  });
  return deals.every(({ cards }) => cards > 0) ? { kind: 'deck', deals } : undefined;
}

import { cached } from '../../rules/cached';
import { type CharSet, overlaps, union } from '../../rules/charset';
import { pick, type Random } from '../random';
import type { Choices } from '../strength';

/*
 * Where no character may occur more than so many times, characters are dealt from a deck with that many copies of
 * each. Redrawing would not do: ten random digits are all different once in 2,756 draws. A capital and its small
 * letter are used up together.
 */

const dealingOrders = new WeakMap<CharSet[], { place: number; slot: CharSet }[]>();

/** Narrow slots are dealt first, before the others can use up their characters. */
function inDealingOrder(slots: CharSet[]): { place: number; slot: CharSet }[] {
  const sort = () => slots.map((slot, place) => ({ place, slot })).sort((a, b) => a.slot.length - b.slot.length);
  return cached(dealingOrders, slots, sort);
}

const countKinds = (chars: CharSet): number => new Set([...chars].map((char) => char.toLowerCase())).size;

export function deal(slots: CharSet[], copies: number, random: Random): string {
  const decks = new Map([...new Set(slots)].map((slot) => [slot, slot.replace(/./gs, '$&'.repeat(copies))]));
  const text = [...slots];
  for (const { place, slot } of inDealingOrder(slots)) {
    const card = pick(decks.get(slot) as string, random);
    text[place] = card;
    const lower = card.toLowerCase();
    const twin = card === lower ? card.toUpperCase() : lower;
    const hasTwin = twin !== card && twin.toLowerCase() === lower;
    for (const [key, deck] of decks) decks.set(key, (hasTwin ? deck.replace(twin, '') : deck).replace(card, ''));
  }
  return text.join('');
}

/** The worst case of each deal. Undefined where the deck may run out. */
export function countDeals(slots: CharSet[], copies: number): Choices | undefined {
  const kinds = countKinds(union(...slots));
  const dealt = new Map<CharSet, number>();
  const pairsIn = new Map([...new Set(slots)].map((slot) => [slot, slot.length - countKinds(slot)]));
  const deals = inDealingOrder(slots).map(({ slot }, turn) => {
    const folded = slot.toLowerCase();
    const rivals = [...dealt].reduce((sum, [other, count]) => sum + (overlaps(other, folded) ? count : 0), 0);
    dealt.set(folded, (dealt.get(folded) ?? 0) + 1);
    // Dealing a letter that the slot has in both cases takes two of its cards away.
    const pairs = pairsIn.get(slot) as number;
    const cards = slot.length * copies - rivals - Math.min(rivals, pairs * copies);
    // The likeliest text takes one copy of every character before it takes a second of any.
    return { cards, copies: copies - Math.floor(turn / kinds) };
  });
  return deals.every(({ cards }) => cards > 0) ? { kind: 'deck', deals } : undefined;
}

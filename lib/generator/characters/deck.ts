import { type CharSet, overlaps, union } from '../../rules/charset';
import { pick, type Random } from '../random';
import type { Choices } from '../strength';

/*
 * Where no character may occur more than so many times, characters are dealt from a deck with that many copies of
 * each. Redrawing would not do: ten random digits are all different once in 2,756 draws. A capital and its small
 * letter are used up together.
 */

/** Narrow slots are dealt first, before the others can use up their characters. */
const inDealingOrder = (slots: CharSet[]): [place: number, slot: CharSet][] =>
  [...slots.entries()].sort(([, one], [, other]) => one.length - other.length);

const countKinds = (chars: CharSet): number => new Set([...chars].map((char) => char.toLowerCase())).size;

export function deal(slots: CharSet[], copies: number, random: Random): string {
  const decks = new Map([...new Set(slots)].map((slot) => [slot, slot.replace(/./gs, '$&'.repeat(copies))]));
  const text = [...slots];
  for (const [place, slot] of inDealingOrder(slots)) {
    const card = pick(decks.get(slot) as string, random);
    text[place] = card;
    for (const form of new Set([card, card.toLowerCase(), card.toUpperCase()])) {
      if (form.toLowerCase() !== card.toLowerCase()) continue;
      for (const [key, deck] of decks) decks.set(key, deck.replace(form, ''));
    }
  }
  return text.join('');
}

/** The worst case of each deal. Undefined where the deck may run out. */
export function countDeals(slots: CharSet[], copies: number): Choices | undefined {
  const kinds = countKinds(union(...slots));
  const dealt = new Map<CharSet, number>();
  const deals = inDealingOrder(slots).map(([, slot], turn) => {
    const folded = slot.toLowerCase();
    const rivals = [...dealt].reduce((sum, [other, count]) => sum + (overlaps(other, folded) ? count : 0), 0);
    dealt.set(folded, (dealt.get(folded) ?? 0) + 1);
    // Dealing a letter that the slot has in both cases takes two of its cards away.
    const pairs = slot.length - countKinds(slot);
    const cards = slot.length * copies - rivals - Math.min(rivals, pairs * copies);
    // The likeliest text takes one copy of every character before it takes a second of any.
    return { cards, copies: copies - Math.floor(turn / kinds) };
  });
  return deals.every(({ cards }) => cards > 0) ? { kind: 'deck', deals } : undefined;
}

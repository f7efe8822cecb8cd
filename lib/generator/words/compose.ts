import type { WordList } from '../../wordlists/wordlist';
import { stringAt } from '../characters/string-space';
import { characterPart, type Part } from '../passphrase';
import { below, belowBig, pick, type Random } from '../random';
import { casingsFor, write } from './capitals';
import { LARGEST_NUMBER, type Layout } from './layout';

/** Writes the list's words at `indexes` in a layout, making the layout's own random choices. */
export function compose(layout: Layout, list: WordList, indexes: number[], random: Random): Part[] {
  const { words, separator, marks, lead, trail, tail } = layout;
  const casings = casingsFor(layout.capitals, words, random);
  const room = layout.extrasMayEnd ? words : words - 1;
  const places = layout.extras.map(() => (layout.extrasLast ? room - 1 : below(room, random)));
  const parts: Part[] = [];
  const addOneOf = (set: string): void => {
    if (set) parts.push(characterPart(pick(set, random)));
  };

  addOneOf(lead);
  casings.forEach((casing, place) => {
    const index = indexes[place] as number;
    if (place > 0 && separator) parts.push({ kind: 'separator', text: separator });
    parts.push({ kind: 'word', text: write(list.words[index] as string, casing), index });
    layout.extras.forEach((extra, which) => {
      if (places[which] === place) addOneOf(extra);
    });
    addOneOf(marks);
  });
  if (layout.number) parts.push({ kind: 'digit', text: String(1 + below(LARGEST_NUMBER, random)) });
  addOneOf(trail);
  for (const char of tail ? stringAt(tail, belowBig(tail.size, random)) : '') parts.push(characterPart(char, true));
  return parts;
}

import type { OptionsGraph } from '@zxcvbn-ts/core';
import { findGrade } from '../generator/strength';
import type { WordList } from '../wordlists/wordlist';
import { RARE } from './chance';
import { rateCharacters, weighChance } from './characters';
import { createDoubtFinder, isFamous } from './doubts';
import { countDraw, type Draw } from './draw';
import type { LetterOdds } from './human-text';
import { createPatternFinder } from './patterns';
import type { Piece, Rating } from './rating';
import { type Split, splitText } from './split';
import { indexWords } from './word-index';

export interface Dictionaries {
  /** Each has its commonest entry first. */
  dictionary: Record<string, string[]>;
  graphs: OptionsGraph;
  letterOdds: LetterOdds;
}

const countNetBits = ({ bits, limitBits }: Draw): number => bits - limitBits;

/** Each list's likeliest reading competes on bits. Any ending passes for a tail, so readings with one come last. */
function findDraws(splits: Split[]): Draw[] {
  const byList = new Map<WordList, Draw>();
  for (const split of splits) {
    const draw = !byList.has(split.list) && countDraw(split);
    if (draw) byList.set(split.list, draw);
  }
  // A list of short words explains a short phrase better than a limit on another list, unless it gives far more bits.
  const cost = (draw: Draw): number =>
    draw.tail ? countNetBits(draw) : Math.min(draw.bits, countNetBits(draw) - Math.log2(RARE));
  return [...byList.values()].sort((a, b) => Number(!!a.tail) - Number(!!b.tail) || cost(a) - cost(b));
}

/** A tail is there to reach a floor. Without that test, most long words would be two short ones and a tail. */
const reachesFloor = (draw: Draw): boolean => findGrade(countNetBits(draw)) !== 'weak';

/** A tail can spell the short words of another list by chance, so a reading with a tail counts where it gives less. */
function findLowest([likeliest, ...others]: Draw[]): Draw {
  const readings = [likeliest as Draw, ...others.filter((draw) => draw.tail && reachesFloor(draw))];
  return readings.reduce((lowest, draw) => (countNetBits(draw) < countNetBits(lowest) ? draw : lowest));
}

function rateDraw(draw: Draw): Rating {
  const { list, lead, words, extras, separator, tail, limitBits } = draw;
  const pieces = words.flatMap(({ text }, at): Piece[] => [
    at === 0 ? { text: lead, reason: 'extra' } : { text: separator, reason: 'separator' },
    { text, reason: 'listWord' },
    { text: extras[at] ?? '', reason: 'extra' },
  ]);
  return {
    kind: 'words',
    bits: countNetBits(draw),
    pieces: pieces.concat({ text: tail, reason: 'random' }).filter(({ text }) => text !== ''),
    list: list.id,
    isNarrowed: limitBits > 0,
  };
}

/**
 * Patterns can prove a password weak and never strong, so bits are counted only on evidence of chance: for words drawn
 * from a list, and for random characters. Anything else is a person's choice.
 */
export function createRater(
  lists: WordList[],
  { dictionary, graphs, letterOdds }: Dictionaries,
): (password: string) => Rating {
  const findWords = indexWords(lists);
  const findPatterns = createPatternFinder(dictionary, graphs);
  const findDoubt = createDoubtFinder(dictionary);
  const hasSoundTail = (draw: Draw): boolean =>
    !draw.tail || (reachesFloor(draw) && weighChance(draw.tail, letterOdds) > 0);

  return (password) => {
    // A paste often brings a space along, which adds nothing.
    const text = password.normalize().trim() || password;
    const draws = findDraws(splitText(text, findWords));
    const [draw] = draws;
    const doubt = isFamous(text) ? 'famous' : draw && findDoubt(draw);
    if (draw && !doubt && !draw.isTooShort && hasSoundTail(draw)) return rateDraw(findLowest(draws));

    const patterns = findPatterns(text);
    const bits = findGrade(patterns.bits) === 'weak' ? patterns.bits : undefined;
    const chosen: Rating = { kind: 'chosen', bits, pieces: patterns.pieces };
    if (doubt && !draw?.tail) return { ...chosen, doubt };
    const characters = rateCharacters(text, patterns, letterOdds);
    if (!characters) return chosen;
    // Words must not count as characters because a random tail or random separators lend them their evidence.
    return draw && countNetBits(draw) < characters.bits ? rateDraw(findLowest(draws)) : characters;
  };
}

/** Lower case, capitals, digits, symbols. */
const CLASSES = [/[a-z]/, /[A-Z]/, /\d/, /./];
/** The chance of each class after each class, and in the last row at the start. People stay in one for long. */
const NEXT_CLASS = [
  [0.86, 0.06, 0.04, 0.04],
  [0.48, 0.44, 0.04, 0.04],
  [0.08, 0.08, 0.69, 0.15],
  [0.35, 0.25, 0.25, 0.15],
  [0.42, 0.42, 0.12, 0.04],
];
const FAVOURITE_SYMBOLS = ".-_!@,'/";
/** A symbol that comes again is most likely a separator. */
const SYMBOL_BITS = { favourite: 3.4, other: 6.5, again: 2 };
const STANDS_FOR: Record<string, string> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  '@': 'a',
  $: 's',
  '!': 'i',
};
/** To pick a disguise, and to apply it to one character. */
const DISGUISE_BITS = { once: 5, each: 1.5 };
const NO_LETTER = 26;
/** Every language has its favourite letters, so each use of one raises its odds by this much. */
const HABIT = 0.7;

/** `[a][b]` holds the odds of each letter after a and b, for which `NO_LETTER` may stand. */
export type LetterOdds = number[][][];

function countPlainly(text: string, letterOdds: LetterOdds): number {
  let [bits, lastClass, before, last] = [0, CLASSES.length, NO_LETTER, NO_LETTER];
  let lastSymbol = ' ';
  const habits = Array<number>(NO_LETTER).fill(1);
  const countLetter = (letter: number): number => {
    const odds = habits.map((habit, other) => habit * (letterOdds[before]?.[last]?.[other] as number));
    habits[letter] = (habits[letter] as number) + HABIT;
    return Math.log2(odds.reduce((sum, one) => sum + one) / (odds[letter] as number));
  };
  for (const char of text) {
    const thisClass = CLASSES.findIndex((members) => members.test(char));
    const letter = /[a-z]/i.test(char) ? Number.parseInt(char, 36) - 10 : NO_LETTER;
    const classBits = -Math.log2(NEXT_CLASS[lastClass]?.[thisClass] as number);
    if (letter !== NO_LETTER) bits += classBits + countLetter(letter);
    else if (/\d/.test(char)) bits += classBits + Math.log2(10);
    else {
      const ownBits = FAVOURITE_SYMBOLS.includes(char) ? SYMBOL_BITS.favourite : SYMBOL_BITS.other;
      bits += char === lastSymbol ? SYMBOL_BITS.again : classBits + ownBits;
      lastSymbol = char;
    }
    [lastClass, before, last] = [thisClass, letter === NO_LETTER ? NO_LETTER : last, letter];
  }
  return bits;
}

/** How surprising an ASCII text would be from a person, in bits: as it stands, in CamelCase, in l33t, or in mIxEd case. */
export function countSurprise(typed: string, letterOdds: LetterOdds): number {
  const text = /[a-z]/.test(typed) ? typed : typed.toLowerCase();
  let swaps = 0;
  const unswapped = text.replace(/(?<=[a-z].?)[013457@$!](?=.?[a-z])/gi, (char) => {
    swaps++;
    return STANDS_FOR[char] as string;
  });
  const letters = text.replace(/[^a-z]/gi, '').length;
  const isCamelCase = /^[A-Z]/.test(text) && !/[A-Z]{2}/.test(text);
  const parted = text.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
  return Math.min(
    isCamelCase ? countPlainly(parted, letterOdds) : Infinity,
    countPlainly(text, letterOdds),
    countPlainly(unswapped, letterOdds) + DISGUISE_BITS.once + swaps * DISGUISE_BITS.each,
    countPlainly(text.toLowerCase(), letterOdds) + DISGUISE_BITS.once + letters,
  );
}

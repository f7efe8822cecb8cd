import { DIGITS } from '../../charset';
import type { Language } from '../../language/language';
import type { Notice, Policy } from '../../policy';
import { distinct, lengthsOf, type Origin } from '../../rule';
import { ClassTally } from './classes';
import { type Length, lengthsIn, NEEDS_PROOF } from './lengths';
import { LONGEST_LINE, LONGEST_TEXT, type Passage, type Read } from './passage';
import { type Sentence, sentencesOf } from './sentences';
import { takeShapes } from './shapes';
import { CLASSES, MODALS, mentions } from './words/token';

export interface Reading {
  languages: Language[];
  origin?: Origin;
  /** The field asks for a numeric keyboard, which bears out wording that suggests a PIN. */
  numeric?: boolean;
}

type Stated = Length & { sentence: string };

/** Reads rules from prose. A sentence that looks like a rule and is not understood becomes a notice. */
export function readHints(passages: Passage[], { languages, origin = 'hint', numeric = false }: Reading): Policy {
  const tally = new ClassTally();
  const lengths: Stated[] = [];
  const others: Read[] = [];
  const unread: string[] = [];
  let room = LONGEST_TEXT;
  let tooLong = false;
  let namesPassword = false;

  for (const passage of passages) {
    const text = passage.text.length > room ? '' : withoutLongLines(passage.text);
    tooLong ||= text !== passage.text && !passage.distant;
    room -= text.length;
    let afterLength = false;
    for (const plain of sentencesOf({ ...passage, text }, languages)) {
      const sentence = { ...plain, isComplaint: origin === 'refusal' };
      const own = lengthsIn(sentence, afterLength);
      const { constraints, rest } = takeShapes(sentence);
      const isClear = tally.add({ ...sentence, clauses: rest }, numeric) && !own.some(({ isGuess }) => isGuess);
      const isRead =
        own.length + constraints.length > 0 || mentions(sentence.tokens, ...CLASSES, 'list', 'pool', 'ascii');
      if (!passage.distant && (isRead ? !isClear : looksLikeRule(sentence))) unread.push(sentence.text);
      lengths.push(...own.map((length) => ({ ...length, sentence: sentence.text })));
      others.push(...constraints);
      namesPassword ||= !passage.distant && mentions(sentence.tokens, 'password');
      afterLength = own.length > 0 || mentions(sentence.tokens, 'length');
    }
    tally.demanded.endPassage();
  }

  // Beside a password, "your 4-digit PIN" is another secret.
  const pin = lengths.find(
    ({ digits }) => digits && (numeric || digits.pin === 'stated' || (digits.pin === 'named' && !namesPassword)),
  );
  if (pin && !tally.mentionsLetters) tally.allowOnlyDigits(pin.sentence);
  const settled = lengths.map((length) => withDigitsSettled(length, tally));
  unread.push(...settled.filter(({ digits, isGuess }) => digits && isGuess).map(({ sentence }) => sentence));

  const rules = [...strictest(settled), ...tally.constraints(), ...others].map((rule) => ({ ...rule, origin }));
  const notices: Notice[] = [...new Set(unread)].map((sentence) => ({ kind: 'unread', origin, sentence }));
  const once = new Map(rules.toReversed().map((rule) => [JSON.stringify({ ...rule, sentence: '' }), rule]));
  return {
    rules: [...once.values()].reverse(),
    notices: distinct(tooLong ? [{ kind: 'tooLong', origin }, ...notices] : notices),
  };
}

function withoutLongLines(text: string): string {
  return text
    .split('\n')
    .filter((line) => line.length <= LONGEST_LINE)
    .join('\n');
}

/** A demand or a ban on something that has no name here, or a number among words that may be in an unknown language. */
function looksLikeRule({ tokens, clauses, isForeign, isHeading }: Sentence): boolean {
  const says = mentions.bind(undefined, tokens);
  if (isHeading || says('harmless', 'otherField', 'otherUnit', 'dictionary')) return false;
  const hasLength = tokens.some(
    ({ quantity, text }) => /^\d/.test(text) && quantity && quantity.value >= 4 && quantity.value <= 128,
  );
  if (isForeign && hasLength && tokens.length > 2) return true;
  if (says('character'))
    return clauses.some((clause) => mentions(clause.tokens, ...MODALS, 'amount') && !mentions(clause.tokens, 'only'));
  return says('unknown') && says('must') && (says('has') || (says('password') && !says('needed')));
}

/** "6 digits" is the whole of a PIN. In any other password it is a count, or a loose way to say "characters". */
function withDigitsSettled(length: Stated, tally: ClassTally): Stated {
  const { digits, sentence, min = 0, max } = length;
  if (tally.digitsOnly)
    return { ...length, digits: undefined, ...(length.isBare && { max: max ?? (min || undefined), isGuess: false }) };
  if (!digits) return length;
  if (digits.pin === 'named') return { sentence };
  if (tally.mentionsLetters && (min >= 6 || (max ?? 0) >= NEEDS_PROOF)) return { ...length, digits: undefined };
  if (digits.isPlain && min > 0 && min < NEEDS_PROOF) tally.demanded.require(DIGITS, min, sentence);
  return { sentence, digits, max: (max ?? 0) >= NEEDS_PROOF ? max : undefined, isGuess: !tally.mentionsLetters };
}

function strictest(lengths: Stated[]): Read[] {
  const [least] = lengths.toSorted((a, b) => (b.min ?? 0) - (a.min ?? 0));
  const [most] = lengths.filter(({ max }) => max).sort((a, b) => (a.max as number) - (b.max as number));
  return [
    ...lengthsOf(least?.min, undefined).map((rule) => ({ ...rule, sentence: least?.sentence ?? '' })),
    ...lengthsOf(undefined, most?.max).map((rule) => ({ ...rule, sentence: most?.sentence ?? '' })),
  ];
}

import { DIGITS, LETTERS, overlaps, PUNCTUATION, union } from '../../charset';
import type { Language } from '../../language/language';
import type { Notice, Policy } from '../../policy';
import { distinct, type Origin } from '../../rule';
import { type Claim, findClaims, listTrue } from './claims';
import { gatherChars, gatherRules } from './gather';
import { readWith } from './match';
import { LONGEST_LINE, LONGEST_TEXT, type Passage } from './passage';
import { CHARACTERS } from './patterns/classes';
import { LENGTHS } from './patterns/lengths';
import { SHAPES } from './patterns/shapes';
import { findSentences } from './sentences';
import { readLines } from './words/lines';
import { mentions } from './words/token';

interface Options {
  languages: Language[];
  origin?: Origin;
  /** The field asks for a numeric keyboard, which bears out wording that suggests a PIN. */
  numeric?: boolean;
}

export const PATTERNS = [...LENGTHS, ...SHAPES, ...CHARACTERS];
const readClaim = readWith(PATTERNS);

/** Reads rules from prose. A sentence with anything left over becomes a notice, also where a part of it gave a rule. */
export function readHints(passages: Passage[], { languages, origin = 'hint', numeric = false }: Options): Policy {
  let room = LONGEST_TEXT;
  const texts = passages.map(({ text: whole, distant = false }) => {
    const rows = whole.length > room ? [] : whole.split('\n');
    const text = rows.filter(({ length }) => length <= LONGEST_LINE).join('\n');
    room -= text.length;
    return { lines: readLines(text, languages), distant, isCut: !distant && text !== whole };
  });
  // Beside a password, a PIN or an access code is another secret.
  const near = texts.flatMap(({ lines, distant }) => (distant ? [] : lines));
  const pinIsOther = !numeric && near.some(({ tokens }) => mentions(tokens, 'password'));
  const divided = texts.map(({ lines, distant }) =>
    findSentences(lines, distant, pinIsOther).map((one) => ({ ...one, distant, claims: findClaims(one) })),
  );
  const ofText = describeText(divided.flat().flatMap(({ claims }) => claims));
  const read = divided.map((sentences) =>
    sentences.map((sentence, at) => {
      const { claims, text, distant } = sentence;
      const afterLength = mentions(sentences[at - 1]?.tokens ?? [], 'size', 'length');
      const ifShort = claims.some(({ facts }) => facts.has('conditional') && facts.has('below'));
      for (const fact of listTrue({ ...ofText, numeric, complaint: origin === 'refusal', afterLength, ifShort }))
        for (const { facts } of claims) facts.add(fact);
      const findings = claims.flatMap(readClaim).map((found) => ({ ...found, sentence: text }));
      const isUnread = !distant && (claims.length === 0 || findings.some(({ kind }) => kind === 'quote'));
      return { ...sentence, findings, isUnread };
    }),
  );

  const unread = read.flat().filter(({ isUnread }) => isUnread);
  const notices = unread.map(({ text }): Notice => ({ kind: 'unread', origin, sentence: text }));
  if (texts.some(({ isCut }) => isCut)) notices.unshift({ kind: 'tooLong', origin });
  return { rules: gatherRules(read).map((rule) => ({ ...rule, origin })), notices: distinct(notices) };
}

/** What "6 digits" means depends on what the rest of the text speaks of. */
function describeText(claims: Claim[]): Record<string, boolean> {
  const found = claims.filter(({ facts }) => !facts.has('size')).flatMap(readClaim);
  const wanted = found.flatMap((one) => (one.kind === 'wanted' ? one.classes.map(({ chars }) => chars) : []));
  const lettered = overlaps(LETTERS + PUNCTUATION, union(gatherChars(found, 'named', 'only', 'required'), ...wanted));
  const measured = claims.some(({ facts }) => facts.has('size') && !facts.has('digits'));
  return { lettered, measured, digitsOnly: !lettered && gatherChars(found, 'only') === DIGITS };
}

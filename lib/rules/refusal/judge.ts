import { ALPHANUMERIC, isSubset, overlaps, PUNCTUATION } from '../charset';
import { checkerFor } from '../check';
import { formPatternsOf } from '../language/form-patterns';
import type { Language } from '../language/language';
import { normalise } from '../language/normalise';
import { limitsOf } from '../limits';
import { NEEDS_PROOF } from '../read/prose/lengths';
import { readHints } from '../read/prose/read';
import { type Kind, mentions } from '../read/prose/words/token';
import { tokenise } from '../read/prose/words/tokenise';
import type { Rule } from '../rule';
import type { Answer, Line, Objection } from './answer';

/** What is known of the last fill. */
export interface Try {
  /** See `shapeOf`. */
  shape: string;
  /** The keys of the fields that were filled. */
  fields: string[];
  /** The lines that the page showed before, but for errors. */
  baseline: string[];
  isSent: boolean;
}

export type Verdict =
  | { kind: 'refused'; rules: Rule[]; objection: Objection; lines: string[] }
  /** The form came back with an error about something else, with none, or not at all. */
  | { kind: 'otherError' | 'clean' | 'gone' };

/** A page with less than this share of its earlier lines is another page, whatever its fields are called. */
const SAME_PAGE = 0.7;
const MOST_MESSAGES = 60;
const COMPLAINTS: Kind[] = ['not', 'refused', 'missing', 'must', 'tooShort', 'tooLong', 'different'];
/** A shape does not show whether its password broke these. */
const UNSEEN: Rule['kind'][] = ['maxRepeating', 'maxSequential', 'maxOccurrences', 'noWords'];

interface Message extends Line {
  place: 'own' | 'otherPassword' | 'otherField' | 'page';
  namesPassword: boolean;
  namesOther: boolean;
  complains: boolean;
  /** One of its sentences names the password and complains. */
  blamesPassword: boolean;
}

/** The lines of an answer that the page did not show before. */
export function newLinesOf({ lines }: Answer, { baseline }: Try): Line[] {
  const known = new Set(baseline);
  return lines.filter(({ text }) => !known.has(text)).slice(0, MOST_MESSAGES);
}

/** Whether a site has refused the last fill, and what it said. Stale lines count only once the user has come back to the field. */
export function judge(answer: Answer, last: Try, languages: Language[], countsStale: boolean): Verdict {
  const isBack = hasForm(answer, last);
  const messages = newLinesOf(answer, last)
    .filter(({ isStale }) => countsStale || !isStale)
    .map((line) => messageOf(line, answer, last, languages));
  const isMarked = (own: boolean): boolean =>
    answer.fields.some(({ key, isInvalid }) => isInvalid && last.fields.includes(key) === own);
  const own = ownAmong(messages, isBack);
  const rest = messages.filter((message) => !own.includes(message));
  const isElsewhere =
    isMarked(false) || rest.some(({ tone, place, namesOther }) => tone === 'error' && (namesOther || place !== 'page'));

  const isBroken = (rule: Rule): boolean => !checkerFor(limitsOf([rule])).accepts(last.shape);
  const unplaced =
    isBack && !isMarked(false) ? rest.filter(({ place, tone }) => place === 'page' && tone !== 'link') : [];
  const [stated, loose] = [rulesIn(own, languages), rulesIn(unplaced, languages).filter((rule) => !isCostly(rule))];
  const rules = [...stated, ...(loose.some(isBroken) ? loose : [])];
  const refusal = (objection: Objection): Verdict => ({
    kind: 'refused',
    rules,
    objection,
    lines: own.map(({ text }) => text),
  });
  const broken = rules.find(isBroken);
  if (broken) return refusal({ sentence: broken.sentence });

  // Beside another field's error, a password's rules may be shown merely as a reminder.
  const statedIn = ({ text }: Message): Rule[] => stated.filter(({ sentence = '' }) => text.includes(sentence));
  const complaint = own.find(
    (message) => (message.tone === 'error' || !isElsewhere) && (statedIn(message).length > 0 || objects(message)),
  );
  if (last.isSent && (complaint || (isBack && isMarked(true) && own.length === 0))) {
    const isVague = !stated.some(({ kind }) => UNSEEN.includes(kind));
    return refusal({ sentence: complaint?.text.replace(/^• /, ''), isVague });
  }
  if (!isBack) return { kind: 'gone' };

  // A form that was accepted comes back empty, and may well say "check your email".
  const isEchoed = answer.fields.some(({ isPassword, hasValue }) => !isPassword && hasValue);
  const isError = ({ tone, complains, place, namesOther }: Message): boolean =>
    tone === 'error' || (tone !== 'link' && (complains || (isEchoed && (namesOther || place !== 'page'))));
  return { kind: last.isSent && (isMarked(false) || messages.some(isError)) ? 'otherError' : 'clean' };
}

/** The messages that are about the new password. On another page than the form's, only errors are. */
function ownAmong(messages: Message[], isBack: boolean): Message[] {
  let inList = false;
  return messages.filter(({ text, place, tone, namesPassword, namesOther }) => {
    // The items of a list are about whatever the line above them is.
    if (!text.startsWith('•')) inList = namesPassword && !namesOther;
    if (place === 'otherPassword' || tone === 'link') return false;
    return isBack
      ? place === 'own' || namesPassword || (inList && place === 'page')
      : tone === 'error' && (namesPassword || inList);
  });
}

/** A limit that names no field may be another's, so it is believed only where it leaves a strong password. */
function isCostly(rule: Rule): boolean {
  return (
    (rule.kind === 'maxLength' && rule.value < NEEDS_PROOF) ||
    (rule.kind === 'allowed' && !isSubset(ALPHANUMERIC, rule.chars))
  );
}

function rulesIn(messages: Message[], languages: Language[]): Rule[] {
  const text = messages.map((message) => message.text).join('\n\n');
  const { rules } = readHints([{ text }], { languages, origin: 'refusal' });
  // "Needs one of ! and #" may be followed by "needs one of - and _", so it is not taken to shut other symbols out.
  const isDemand = ({ sentence }: Rule): boolean =>
    rules.some((rule) => rule.kind === 'required' && rule.sentence === sentence && overlaps(PUNCTUATION, rule.chars));
  return rules.filter((rule) => rule.kind !== 'allowed' || !isDemand(rule));
}

function objects({ place, tone, complains, blamesPassword, namesOther }: Message): boolean {
  return !namesOther && (tone === 'error' || (place === 'own' ? complains || tone === 'alert' : blamesPassword));
}

function hasForm({ fields, lines }: Answer, { fields: filled, baseline }: Try): boolean {
  const texts = new Set(lines.map(({ text }) => text));
  const kept = baseline.filter((text) => texts.has(text)).length;
  return filled.every((key) => fields.some((field) => field.key === key)) && kept >= SAME_PAGE * baseline.length;
}

function messageOf(line: Line, { fields }: Answer, last: Try, languages: Language[]): Message {
  const field = fields.find(({ key }) => key === line.field);
  const place = !field
    ? 'page'
    : last.fields.includes(field.key)
      ? 'own'
      : field.isPassword
        ? 'otherPassword'
        : 'otherField';
  // A question, or talk of logging in or of a change that was made, is no complaint.
  const sentences = line.text
    .split(/(?<=[.!?。！？])\s*(?=\p{L})/u)
    .map((text) => ({ text, ...tokenise(text, languages) }));
  const complaining = sentences.filter(
    ({ text, tokens }) =>
      !/[?？]\s*$/.test(text) &&
      mentions(tokens, ...COMPLAINTS) &&
      (mentions(tokens, 'refused', 'permitted') || !mentions(tokens, 'harmless')),
  );
  const tokens = sentences.flatMap((sentence) => sentence.tokens);
  const isTerms =
    new RegExp(formPatternsOf(languages).terms).test(normalise(line.text)) && !mentions(tokens, 'password', 'not');
  return {
    ...line,
    place,
    namesPassword: mentions(tokens, 'password', 'pin'),
    namesOther: mentions(tokens, 'otherField') || isTerms,
    complains: complaining.length > 0,
    blamesPassword: complaining.some((sentence) => mentions(sentence.tokens, 'password')),
  };
}

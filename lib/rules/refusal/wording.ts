import { countCovered, findWords, pickLanguage, type Sense, spell, type Word } from '../language/answer-words';
import type { Language } from '../language/language';
import type { Line } from './answer';
import { affirms, FAILURES, lookIn, measureUnknown, type Sentence, splitSentences, states } from './sentence';

/** What a line says of the form that was sent. */
export type Claim =
  | 'success'
  /** "Welcome" and "thank you" stand on error pages too. */
  | 'greeting'
  /** The new password is weak, or is not what the site asks for. */
  | 'rejection'
  /** "Invalid password", which may mean the current one. */
  | 'invalidPassword'
  /** An error that is about something else, and says what. */
  | 'obstacle'
  | 'failure'
  /** It may or may not be an error: "not yet activated", "already sent". */
  | 'doubt';

export interface Wording {
  claim?: Claim;
  /** Whether the line has a word with any of these senses. */
  says: Sentence['has'];
  /** It names a field or a thing that is not the new password. */
  namesOther: boolean;
  /** Most of it is words of failure: "Error", "Something went wrong". */
  isOutcry: boolean;
}

interface Statement extends Sentence {
  isAboutPassword: boolean;
  isError: boolean;
}

const OTHERS: Sense[] = ['other', 'otherField', 'current'];
/** An "invalid password" with more unknown letters than this may be an invalid "password recovery voucher". */
const MOST_UNKNOWN = 5;
/** The most characters between a noun and a word that describes it. */
const NEAR = 16;
const LONGEST_LINE = 600;

const blamesOther = ({ has }: Statement): boolean => has('other') && has('invalid', 'wrong', 'obstacle');

/** "Was not found in any leak" is good news, and "must not be a common one" is not. */
function callsWeak(statement: Statement): boolean {
  const { has, isError } = statement;
  return has('weak') && (isError || states(statement, 'weak') || has('must', 'may', 'done', 'invalid'));
}

const missesDemands = ({ has, isError }: Statement): boolean =>
  has('demands') && !has('other', 'obstacle', 'done') && (isError || has('not', 'must', ...FAILURES));

const repeatsOld = ({ has }: Statement): boolean =>
  (['password', 'new', 'current', 'compared'] as const).every((sense) => has(sense)) && !has('wrong');

/** "Must not be your last password", "cannot be a common one". With no ban, these words describe the current password. */
function bansKnown({ has, words }: Statement): boolean {
  const isBeside = ({ start, end }: Word): boolean =>
    words.some((other) => other.sense === 'password' && other.start < end + NEAR && start < other.end + NEAR);
  const isBan = has('must', 'may') && has('not', 'compared') && !has('wrong', 'needed', 'other');
  return isBan && words.some((word) => word.sense === 'known' && (has('compared') || isBeside(word)));
}

const rejects = (statement: Statement): boolean =>
  statement.isAboutPassword &&
  !blamesOther(statement) &&
  [callsWeak, missesDemands, repeatsOld, bansKnown].some((test) => test(statement));

function callsInvalid(statement: Statement): boolean {
  const { has, isAboutPassword } = statement;
  const saysNoMore =
    measureUnknown(statement) <= MOST_UNKNOWN && !has(...OTHERS, 'again', 'wrong', 'mismatch', 'obstacle');
  return isAboutPassword && has('invalid') && saysNoMore;
}

const isUndone = ({ has }: Statement): boolean => has('success', 'done') && has('not');
const isDenied = ({ has, isQuestion }: Statement): boolean => has('not') && !has('condition') && !isQuestion;
const wasDoneBefore = ({ has }: Statement): boolean => has('already') && has('otherField', 'other');

/** The first row that fits a sentence gives its claim. */
const CLAIMS: [Claim, (statement: Statement) => boolean][] = [
  ['success', (statement) => affirms(statement, 'success')],
  ['rejection', rejects],
  ['invalidPassword', callsInvalid],
  ['doubt', (statement) => statement.isAboutPassword && statement.has('weak') && !callsWeak(statement)],
  ['obstacle', ({ has }) => has('obstacle', 'wrong', 'mismatch')],
  ['obstacle', ({ has }) => has('failed', 'invalid', 'weak') && has('otherField', 'current')],
  ['failure', ({ has }) => has('failed', 'invalid')],
  ['failure', (statement) => isUndone(statement) && (statement.isError || statement.has('password'))],
  ['doubt', (statement) => statement.has('done') && (wasDoneBefore(statement) || isDenied(statement))],
  ['success', (statement) => affirms(statement, 'done') && !statement.isError && !statement.has(...FAILURES)],
  ['doubt', isUndone],
  ['greeting', (statement) => affirms(statement, 'greeting') && !statement.isError && !statement.has('password')],
];

/** In a script without spaces, the word for "when" may be only the start of a longer one, such as "current". */
function isSupposed({ words, isQuestion }: Sentence): boolean {
  const opening = words.filter(({ start }) => start === 0);
  const longest = Math.max(...opening.map(({ end }) => end));
  return isQuestion || opening.some(({ sense, end }) => sense === 'condition' && end === longest);
}

/** A question or a condition reports no error. */
const GOOD_CLAIMS = CLAIMS.filter(([claim]) => claim === 'success' || claim === 'greeting');

/** Of the claims in a line that does not open with success, the one that says the most. */
const PRECEDENCE: Claim[] = ['rejection', 'invalidPassword', 'obstacle', 'failure', 'doubt', 'success', 'greeting'];

/** `standsWithPassword`: the line is at the new password's field, or in a list about it, and so need not name it. */
export function readWording(line: Line, languages: Language[], standsWithPassword: boolean): Wording {
  const text = line.text.slice(0, LONGEST_LINE);
  const whole = spell(text);
  const language = pickLanguage(whole, languages);
  const all = language ? findWords(whole, language) : [];
  const says = lookIn(all);
  const namesOther = says(...OTHERS);
  const impliesPassword = (standsWithPassword || says('password')) && !namesOther;

  const claims = (language ? splitSentences(text, language) : []).flatMap((sentence) => {
    const { has } = sentence;
    const isAboutPassword = has('password') || (impliesPassword && !has(...OTHERS));
    const statement = { ...sentence, isAboutPassword, isError: line.tone === 'error' };
    return (isSupposed(sentence) ? GOOD_CLAIMS : CLAIMS).find(([, fits]) => fits(statement))?.[0] ?? [];
  });
  // What follows "You have signed up" is about what comes next, even if it is "we could not sign you in".
  const opening = claims.find((claim) => claim !== 'greeting');
  return {
    claim: opening === 'success' ? opening : PRECEDENCE.find((claim) => claims.includes(claim)),
    says,
    namesOther,
    isOutcry: 2 * countCovered(all.filter(({ sense }) => FAILURES.includes(sense))) > whole.length,
  };
}

import type { Language } from '../language/language';
import type { Answer, Line, Try } from './answer';
import { isBrief, isLabel, type Message, pickNotices, readMessages } from './messages';
import { readStatedRules, type StatedRules } from './stated-rules';

/** The facts that a verdict rests on. */
export interface Scene {
  /** `form`: the form is there. Where it is gone, a `message` says little, and `content` is a page in its own right. */
  page: 'form' | 'message' | 'content';
  /** The new lines that may be an answer. */
  messages: Message[];
  stated: StatedRules;
  /** The kinds of field that the page has marked as wrong. */
  marked: Message['place'][];
  /** What became of the fields that are not passwords. */
  entries: 'kept' | 'emptied' | 'none';
  /** The form asks for a password that was not filled, such as the current one. */
  hasOtherPassword: boolean;
  /** The form is gone, and the next page wants the password for something else than logging in. */
  asksAgain: boolean;
  /** The page has little more than one new message: no fields, and hardly a link. */
  isLone: boolean;
  hasErrorStatus: boolean;
  isBlocked: boolean;
  /** The page's language has no file. */
  isForeign: boolean;
}

/** A page with less than this share of its earlier lines is another page, whatever its one password field is called. */
const SAME_PAGE = 0.7;
const MOST_MESSAGES = 120;
/** A heading, a message, and a link that leads back. */
const MOST_LONE_LINES = 3;

export function surveyScene(answer: Answer, lines: Line[], last: Try, languages: Language[]): Scene {
  const { fields, status = 200, isBlocked = false } = answer;
  const isBack = hasForm(answer, last);
  const read = (some: Line[]): Message[] =>
    readMessages(some.slice(0, MOST_MESSAGES), isBack ? fields : [], last.fields, languages);
  // Some sites have one style for all their notices. One that leads away from the form, and says that the password is set, means it.
  const trustWords = (line: Line): Line => {
    const [plain] = answer.isRedirected && !isBack && line.tone === 'error' ? read([{ text: line.text }]) : [];
    return plain?.claim === 'success' && plain.says('password') ? { ...line, tone: 'alert' } : line;
  };
  const all = read(lines.filter(({ text, tone }) => tone !== 'link' && /[\p{L}!-/:-@]/u.test(text)).map(trustWords));
  const page = isBack ? 'form' : isBrief(all) ? 'message' : 'content';
  const isAnotherForm = !isBack && fields.some(({ isPassword }) => isPassword);
  const heard = page === 'content' ? pickNotices(all) : all.filter((message) => !isAnotherForm || !isLabel(message));
  const messages = last.isSent ? heard : heard.filter(({ place }) => place === 'own');

  const marked = (isBack ? fields : [])
    .filter(({ isInvalid }) => isInvalid)
    .map(({ key, isPassword }) => (last.fields.includes(key) ? 'own' : isPassword ? 'otherPassword' : 'otherField'));
  const others = fields.filter(({ isPassword }) => isBack && !isPassword);
  const mayStateRule = (message: Message): boolean => {
    if (!last.isSent) return true;
    if (message.tone === 'success' || message.claim === 'success' || isMereError(message)) return false;
    // Another form has hints of its own.
    if (isAnotherForm && message.tone !== 'error') return false;
    if (message.subject) return true;
    // A line that names nothing may belong to another error, or be a figure of the page's own that has changed.
    if (messages.some((other) => other !== message && other.claim === 'obstacle')) return false;
    return isBack ? marked.every((place) => place === 'own') : page === 'message' && messages.some(isGeneralFailure);
  };
  return {
    page,
    messages,
    stated: readStatedRules(messages.filter(mayStateRule), last.shape, languages),
    marked,
    entries: others.length === 0 ? 'none' : others.some(({ hasValue }) => hasValue) ? 'kept' : 'emptied',
    hasOtherPassword: isBack
      ? fields.some(({ key, isPassword }) => isPassword && !last.fields.includes(key))
      : read(last.baseline.map((text) => ({ text }))).some(({ says }) => says('password') && says('current')),
    asksAgain: isAnotherForm && !isLogIn(all, read(answer.lines)),
    isLone: fields.length === 0 && lines.length <= MOST_LONE_LINES,
    hasErrorStatus: status >= 400,
    isBlocked,
    isForeign: isForeign(answer, languages),
  };
}

/** "The allowed number of attempts" and "a wrong code" have the words of a rule, in a sentence that demands nothing. */
function isMereError({ claim, says, text }: Message): boolean {
  const mayDemand = says('must', 'may', 'needed', 'demands') || /\p{N}/u.test(text);
  return (claim === 'obstacle' || claim === 'failure') && !mayDemand;
}

const isGeneralFailure = ({ claim, subject }: Message): boolean => claim === 'failure' && subject !== 'other';

function isLogIn(fresh: Message[], whole: Message[]): boolean {
  return !fresh.some(({ says }) => says('again') && says('password')) && whole.some(({ says }) => says('logIn'));
}

function hasForm({ fields, lines }: Answer, { fields: filled, baseline }: Try): boolean {
  const texts = new Set(lines.map(({ text }) => text));
  const kept = baseline.filter((text) => texts.has(text)).length;
  const isSamePage = filled.length > 1 || kept >= SAME_PAGE * baseline.length;
  return isSamePage && filled.every((key) => fields.some((field) => field.key === key));
}

function isForeign({ lang }: Answer, languages: Language[]): boolean {
  const [tag = ''] = lang.toLowerCase().split(/[-_]/);
  return tag !== '' && !languages.some(({ tags }) => tags.includes(tag));
}

import { asWords, claimIn, says, setFormWords, weighSignUp } from '../../lib/page/detect/form-words';
import { compileFormWords } from '../../lib/rules/language/form-patterns';

const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const SETS = { lower: LOWER, upper: LOWER.toUpperCase(), letter: LOWER + LOWER.toUpperCase(), digit: '0123456789' };
const NUMBERS = {
  minLength: 'min',
  maxLength: 'max',
  maxBytes: 'bytes',
  maxRepeating: 'repeat',
  maxSequential: 'sequence',
  maxOccurrences: 'occurs',
};
const sorted = (chars) => [...new Set(chars)].sort().join('');
const marksIn = (chars) => sorted(chars.replace(/[a-z\d \u0080]/gi, ''));
const holds = (chars, set) => [...set].every((char) => chars.includes(char));

function classNames(chars) {
  const names = holds(chars, SETS.letter) ? ['letter', 'digit'] : ['lower', 'upper', 'digit'];
  return [...names.filter((name) => holds(chars, SETS[name])), ...(marksIn(chars) ? ['symbol'] : [])].join('/');
}

/** A rule as a fact in the notation of the wordings, which docs/languages.md describes. */
function factsOf({ kind, value, chars, count }) {
  if (NUMBERS[kind]) return `${NUMBERS[kind]}=${value}`;
  if (kind === 'required') return `${classNames(chars)}=${count}`;
  if (kind === 'someOf') return `classes=${count}`;
  if (kind === 'noWords') return 'no=words';
  if (kind === 'atMost' || kind === 'maxRun')
    return `${kind === 'atMost' ? 'most' : 'run'}-${classNames(chars)}=${count}`;
  if (kind === 'inside') return `inside=${classNames(chars)}`;
  if (kind === 'first' || kind === 'last') return `${kind}=${classNames(chars)}`;
  if (kind === 'notFirst' || kind === 'notLast') {
    const names = [classNames(chars), chars.includes(' ') && 'space'].filter(Boolean).join('/');
    return `${kind === 'notFirst' ? 'first' : 'last'}=not-${chars.length < 10 && chars !== ' ' ? chars : names}`;
  }
  if (kind === 'forbidden') {
    const names = ['lower', 'upper', 'digit'].filter((name) => holds(chars, SETS[name]));
    return [...names, ...(chars.includes(' ') ? ['space'] : []), ...marksIn(chars)].map((name) => `no=${name}`);
  }
  const marks = marksIn(chars);
  if (marks.length === 32) return holds(chars, SETS.letter + SETS.digit) ? [] : `only=${classNames(chars)}`;
  const letters = classNames(chars.replace(/[^a-z\d]/gi, ''));
  return letters === 'letter/digit' ? `only=${marks || 'alphanumeric'}` : `only=${letters}${marks}`;
}

function expectedFacts(rule) {
  return rule.split(' ').flatMap((fact) => {
    const [, name, marks] = /^(no|only)=([^a-z]+)$/.exec(fact) ?? [];
    if (name === 'no') return [...marks].map((mark) => `no=${mark}`);
    return fact === 'none' || fact === 'unread' ? [] : marks ? `only=${sorted(marks)}` : fact;
  });
}

/** How a policy differs from what a wording means: the facts that it lacks, and those that the wording does not state. */
export function judgeRules({ rules, notices }, rule) {
  const read = [...new Set(rules.flatMap(factsOf))];
  const wanted = expectedFacts(rule);
  const narrows = wanted.some((fact) => fact.startsWith('only='));
  // Every phrase has a letter. Where only letters and digits are taken, having both and no space costs nothing either.
  const isFree = (fact) =>
    (fact === 'letter=1' && wanted.length > 0) || (narrows && ['digit=1', 'no=space'].includes(fact));
  const isImplied = (fact) => fact === 'no=space' && read.some((other) => other.startsWith('only='));
  const missing = wanted.filter((fact) => !read.includes(fact) && !isImplied(fact));
  const extra = read.filter((fact) => !wanted.includes(fact) && !isFree(fact));
  if (rule.split(' ').includes('unread') && !notices.some(({ kind }) => kind === 'unread')) missing.push('unread');
  const statedMax = Number(/max=(\d+)/.exec(rule)?.[1] ?? Infinity);
  const weakens = extra.some((fact) =>
    fact.startsWith('max=') ? Number(fact.slice(4)) < statedMax : /^(only|no|occurs)=/.test(fact),
  );
  return { read, missing, extra, weakens, right: missing.length + extra.length === 0 };
}

const LABELS = {
  password: (words) => says(words, 'password') && !claimIn(words),
  new: (words) => claimIn(words) === 'new',
  current: (words) => claimIn(words) === 'current',
  confirm: (words) => claimIn(words) === 'confirm',
};
const OTHERS = {
  'other-field': (words) => says(words, 'identity') && !says(words, 'password'),
  'sign-up': (words) => weighSignUp(words) === 1,
  'log-in': (words) => weighSignUp(words) === -1,
  change: (words) => weighSignUp(words) === 1,
  reset: (words) => weighSignUp(words) === 1 || says(words, 'forgot'),
  forgot: (words) => says(words, 'forgot'),
};
export const isFormMeaning = (meaning) => meaning in LABELS || meaning in OTHERS;

/** Whether a label, heading or button is taken for what it means. */
export function judgeLabel(text, meaning, languages) {
  setFormWords(compileFormWords(languages));
  const words = asWords(text);
  if (meaning in OTHERS) return OTHERS[meaning](words);
  const isOther = says(words, 'password')
    ? says(words.slice(0, 25), 'aboutPassword')
    : says(words, 'aboutPassword', 'otherSecret');
  return LABELS[meaning](words) && !isOther;
}

/** The rows of a tab-separated file, in which `\n` is a line end, `\t` a tab, and `#` starts a comment. */
export function rowsOf(content) {
  const lines = content.split(/\r?\n/).filter((line) => line.trim() && !line.startsWith('#'));
  return lines.map((line) => line.split('\t').map((cell) => cell.replaceAll('\\n', '\n').replaceAll('\\t', '\t')));
}

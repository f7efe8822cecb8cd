import type { Passage } from './passage';
import { is, mentions, type Token, tokenise } from './tokens';

/** In tokens. Reading a sentence takes time that grows with its square. */
const LONGEST_JOINED = 200;

/** The sentences of a passage that are about the password, without the parts that only advise. */
export function sentencesOf({ text, distant = false }: Passage): Token[][] {
  const sentences: Token[][] = [];
  /** What the last heading, such as "Your password must not:", says of the items under it. */
  let heading: { relevant: boolean; lead: Token[] } | undefined;
  const lines = linesOf(text);
  let aboutPassword = !distant || isChecklist(lines.slice(0, 6).flat());

  for (const line of lines) {
    for (const sentence of split(line)) {
      const named = mentions(sentence, 'password');
      const own = withoutOtherFields(sentence, named);
      const says = sentence.some((token) => !is(token, 'word', 'password', 'pause', 'colon', 'and', 'or', 'to'));
      if (named || !own) aboutPassword = own !== undefined;
      // A label such as "Email" is followed by its own hint, and a plain remark ends a distant list.
      else if (distant && !says) aboutPassword = false;
      const demanded = withoutAdvice(own ?? []);
      const lead = mentions(demanded, 'must', 'not', 'min', 'max', 'refused', 'permitted', 'may')
        ? []
        : (heading?.lead ?? []);
      const relevant = aboutPassword && (heading?.relevant !== false || mentions(demanded, 'must'));
      if (relevant) sentences.push([...lead, ...demanded]);
      if (is(sentence.at(-1), 'colon')) {
        const lead = demanded.slice(-4).filter((token) => is(token, 'not', 'refused', 'only', 'may', 'permitted'));
        heading = { relevant: !mentions(sentence, 'advice'), lead };
      }
    }
    // Next to the field, talk of another one lasts for a line, or for the list that it heads.
    if (!distant && !is(line.at(-1), 'colon') && !heading) aboutPassword = true;
  }
  return sentences;
}

/** Nothing but a password has to hold both a capital and a digit. */
function isChecklist(tokens: Token[]): boolean {
  return (
    mentions(tokens, 'upper', 'bothCases') &&
    mentions(tokens, 'digit') &&
    !mentions(tokens, 'only', 'may', 'permitted', 'otherField')
  );
}

/** Markup breaks lines in odd places: between a number and its unit, or before a list of symbols. */
function linesOf(text: string): Token[][] {
  const lines: Token[][] = [];
  for (const line of text.split(/[\r\n]+/).map(tokenise)) {
    const previous = lines.at(-1);
    const dangles =
      is(previous?.at(-1), 'and', 'or', 'to', 'between', 'example') ||
      (is(previous?.at(-1), 'number') && !is(line[0], 'number', 'min', 'max'));
    const opening = line.find((token) => !is(token, 'pause'));
    if (previous && previous.length < LONGEST_JOINED && (dangles || is(opening, 'list', 'example')))
      previous.push(...line);
    else if (line.length > 0) lines.push(line);
  }
  return lines;
}

function split(line: Token[]): Token[][] {
  const sentences: Token[][] = [[]];
  line.forEach((token, place) => {
    // "At least one symbol. For example: ! or #" is one thought.
    if (!is(token, 'stop')) sentences.at(-1)?.push(token);
    else if (!is(line[place + 1], 'example', 'list')) sentences.push([]);
  });
  return sentences.filter(({ length }) => length > 0);
}

/** Undefined where the whole sentence is about another field. "Not your user name" is about the password. */
function withoutOtherFields(sentence: Token[], named: boolean): Token[] | undefined {
  const negation = sentence.findIndex((token) => is(token, 'not', 'refused', 'different', 'except'));
  const isSubject = (place: number): boolean =>
    is(sentence[place], 'otherField') && (negation === -1 || place < negation);
  if (!named) return sentence.some((_, place) => isSubject(place)) ? undefined : sentence;

  let other = false;
  return sentence.filter((token, place) => {
    const isFirst = !mentions(sentence.slice(0, place), 'password');
    const shares = is(sentence[place - 2], 'password') && is(sentence[place - 1], 'and');
    const leads = is(sentence[place + 1], 'must', 'may', 'colon', 'number', 'min', 'max', 'between');
    if (is(token, 'password')) other = false;
    else if (isSubject(place) && !shares && (isFirst || leads)) other = true;
    return !other;
  });
}

/** Advice runs from the start of its clause to the next demand, or else to the end of the sentence. */
function withoutAdvice(sentence: Token[]): Token[] {
  const at = sentence.findIndex((token) => is(token, 'advice'));
  if (at === -1) return sentence;
  const start = sentence.findLastIndex((token, place) => place < at && is(token, 'pause', 'but'));
  const resumes = sentence.findIndex(
    (token, place) =>
      place > at &&
      (is(token, 'but') ||
        /\)/.test(token.text) ||
        (is(token, 'must') && /^(must|muss|doit|debe|deve|moet)/.test(token.text))),
  );
  return [...sentence.slice(0, Math.max(0, start)), ...(resumes === -1 ? [] : withoutAdvice(sentence.slice(resumes)))];
}

import { charsIn } from './classes';
import { is, mentions, type Token } from './tokens';

/** A stretch of a sentence that says one kind of thing of its classes. */
export interface Clause {
  mood: 'required' | 'forbidden' | 'allowed';
  /** It says "only". */
  only: boolean;
  tokens: Token[];
}

export function clausesOf(sentence: Token[]): Clause[] {
  const clauses: Clause[] = [];
  let clause: Clause = { mood: 'required', only: false, tokens: [] };
  const begin = (mood: Clause['mood'], tokens: Token[] = []): void => {
    clauses.push(clause);
    clause = { mood, only: false, tokens };
  };
  const hasClasses = (): boolean => clause.tokens.some(charsIn);

  sentence.forEach((token, place) => {
    const next = sentence[place + 1];
    if (is(token, 'refused', 'permitted')) {
      const mood = is(token, 'refused') ? 'forbidden' : 'allowed';
      // "No spaces allowed".
      if (clause.mood === 'forbidden') return;
      const subject = clause.tokens.splice(subjectStart(clause.tokens));
      const only = mentions(subject, 'only');
      clause.only &&= !only;
      begin(mood, subject);
      clause.only = only;
      return;
    }
    // "Spaces may not be used" names its classes first.
    if (is(token, 'not')) begin('forbidden');
    else if (is(token, 'may') && clause.mood !== 'forbidden' && !clause.only)
      begin('allowed', mentions(clause.tokens, 'must', 'min', 'number') ? [] : clause.tokens.splice(0));
    else if (
      is(token, 'but') ||
      (is(token, 'must') &&
        (clause.mood !== 'required' || clause.only) &&
        (hasClasses() || !/^(with|con|com|met|avec)$/.test(token.text)))
    )
      begin('required');
    else if (
      is(token, 'pause', 'and') &&
      (clause.mood !== 'required' || clause.only) &&
      (opensDemand(sentence.slice(place + 1, place + 4)) || (token.text.includes(')') && clause.mood === 'forbidden'))
    )
      begin('required');
    else if (is(token, 'only') && clause.mood === 'forbidden' && mentions(clause.tokens, 'pause')) {
      // After a comma it is no longer "not only".
      begin('allowed', clause.tokens.splice(clause.tokens.findLastIndex((word) => is(word, 'pause'))));
    } else if (is(token, 'only') && clause.mood === 'required') {
      // "Letters and digits only" looks back; "a digit, and only these symbols" looks ahead.
      const looksAhead =
        sentence.slice(place + 1, place + 6).some(charsIn) && !is(next, 'pause') && !/のみ|だけ/.test(token.text);
      begin('allowed', looksAhead ? [] : clause.tokens.splice(subjectStart(clause.tokens)));
    }
    clause.only ||= is(token, 'only');
    clause.tokens.push(token);
  });
  return [...clauses, clause].filter(({ tokens }) => tokens.length > 0);
}

/** Where the subject of a closing verdict starts, as in "must have a digit, spaces are not allowed". */
function subjectStart(tokens: Token[]): number {
  const demand = tokens.findLastIndex((token) => is(token, 'must', 'min', 'number', 'orMore'));
  if (demand === -1) return 0;
  const firstClass = tokens.findIndex((token, place) => place > demand && charsIn(token));
  const firstPause = tokens.findIndex((token, place) => place > demand && is(token, 'pause'));
  // What was demanded was a length, or nothing yet, so all the classes since are the subject.
  if (
    firstClass === -1 ||
    (firstPause !== -1 && firstPause < firstClass) ||
    /\d/.test(tokens[demand]?.text ?? '') !== is(tokens[demand], 'number')
  ) {
    return demand + 1;
  }
  const pause = tokens.findLastIndex((token) => is(token, 'pause'));
  const link = pause > demand ? pause : tokens.findLastIndex((token) => is(token, 'and'));
  return link > demand && !is(tokens[demand], 'must') ? link : pause > demand ? pause : demand + 1;
}

/** "…, at least one digit" or "… and contain a symbol", but not "…, a comma". */
function opensDemand(tokens: Token[]): boolean {
  const [count, noun] = tokens.slice(is(tokens[0], 'word') ? 1 : 0);
  return is(count, 'min') || (is(count, 'number') && !is(noun, 'list', 'space'));
}

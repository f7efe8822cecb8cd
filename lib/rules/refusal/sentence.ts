import { findWords, type Sense, spell, type Word } from '../language/answer-words';
import type { Language } from '../language/language';

/** A statement in a site's answer, with the words that are known in it. */
export interface Sentence {
  spelt: string;
  words: Word[];
  /** Whether it has a word with any of these senses. */
  has: (...senses: Sense[]) => boolean;
  isQuestion: boolean;
}

export const FAILURES: Sense[] = ['failed', 'obstacle', 'wrong', 'mismatch', 'invalid'];

const SENTENCE_END = /(?<=[.;؛])\s+|(?<=[!?؟。！？।])/;
/** Greek asks with a semicolon. */
const QUESTION = /[?？؟]$|\p{sc=Greek}[;\u037e]$/u;
/** Thai parts its clauses with spaces. */
const CLAUSE_END = /[,:、]|(?<=\p{sc=Thai}) /gu;

export function lookIn(words: Word[]): Sentence['has'] {
  return (...senses) => words.some(({ sense }) => senses.includes(sense));
}

/** A text's length, as if it were written in an alphabet. */
export const measureText = (text: string): number => text.replace(/[\u3040-\ud7ff]/g, '...').length;

/** "But" starts a statement of its own. */
export function splitSentences(text: string, language: Language): Sentence[] {
  return text.split(SENTENCE_END).flatMap((written) => {
    const whole = spell(written.replace(/^• /, ''));
    const turn = findWords(whole, language).find(({ sense, start }) => sense === 'but' && start > 0);
    return (turn ? [whole.slice(0, turn.start), whole.slice(turn.start)] : [whole]).map((spelt) => {
      const words = findWords(spelt, language);
      return { spelt, words, has: lookIn(words), isQuestion: QUESTION.test(written) };
    });
  });
}

function findNeighbours(word: Word, { spelt, words }: Sentence): Word[] {
  const ends = [...spelt.matchAll(CLAUSE_END)].map(({ index }) => index);
  const findClause = ({ start }: Word): number => ends.filter((end) => end < start).length;
  const isApart = ({ start, end }: Word): boolean => end <= word.start || start >= word.end;
  return words.filter((other) => isApart(other) && findClause(other) === findClause(word));
}

/** Whether a word with this sense stands in a clause that does not negate it. */
export function states(sentence: Sentence, sense: Sense): boolean {
  return sentence.words.some((word) => word.sense === sense && !lookIn(findNeighbours(word, sentence))('not'));
}

/** Whether a word with this sense reports a fact: it is not negated or demanded, and follows no failure. */
export function affirms(sentence: Sentence, sense: Sense): boolean {
  const { spelt, words, isQuestion } = sentence;
  return words.some((word) => {
    if (word.sense !== sense) return false;
    const clause = findNeighbours(word, sentence);
    // Scripts without spaces mark the past on the verb itself.
    const before = clause.filter(({ end }) => spelt.slice(end, word.start).includes(' '));
    const isDemanded = sense === 'done' && !isQuestion && lookIn(before)('must', 'may');
    const followsFailure = lookIn(words.filter(({ end }) => end <= word.start))(...FAILURES);
    const isNegated = lookIn(clause)(...FAILURES) || (!isQuestion && lookIn(clause)('not'));
    return !isNegated && !isDemanded && !followsFailure;
  });
}

/** The length of the words that are not known at all. */
export function measureUnknown({ spelt, words }: Sentence): number {
  const pieces = [...spelt.matchAll(/[\u0e00-\u0e7f\u3040-\ud7ff]|[\p{L}\p{M}]+/gu)];
  const unknown = pieces.filter(({ 0: piece, index }) =>
    words.every(({ start, end }) => end <= index || start >= index + piece.length),
  );
  return measureText(unknown.join(''));
}

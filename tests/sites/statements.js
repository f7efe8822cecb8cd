// What the card and Recent say about a phrase, and whether it is true.
import { readFileSync } from 'node:fs';

const MESSAGES = JSON.parse(readFileSync(new URL('../../public/_locales/en/messages.json', import.meta.url), 'utf8'));

/** A message up to its first placeholder. A missing one throws, because looking for nothing would find nothing false. */
export function wording(key) {
  const text = MESSAGES[key]?.message.split(/[${]/)[0].trim();
  if (!text) throw new Error(`messages.json has no text for ${key}.`);
  return text;
}

const CARD_CLAIMS = {
  after_accepted: 'accepted',
  after_refused: 'refused',
  after_objected: 'refused',
  after_heldUp: 'held up',
  after_error: 'held up',
  after_unknown: 'nothing',
};

const RECENT_CLAIMS = {
  fate_accepted: 'accepted',
  fate_refused: 'refused',
  fate_heldUp: 'held up',
  fate_filled: 'nothing',
  fate_sent: 'nothing',
  fate_unknown: 'nothing',
  fate_replaced: 'out of use',
  fate_undone: 'undone',
  fate_lost: 'not filled',
};

/** When each claim is true of a try. The user undoes nothing, and sends only what stands in the field. */
const IS_TRUE = {
  accepted: ({ gotIn }) => gotIn,
  refused: ({ wasSent, gotIn, breaksRule, hadMistake }) => !gotIn && (breaksRule || (wasSent && !hadMistake)),
  'held up': ({ wasSent, gotIn, hadMistake }) => wasSent && !gotIn && hadMistake,
  'out of use': ({ gotIn }) => !gotIn,
  nothing: () => true,
  undone: () => false,
  'not filled': () => false,
  missing: () => false,
};

export const isVerdict = ({ claim }) => ['accepted', 'refused', 'held up'].includes(claim);

const findClaims = (claims, text) =>
  Object.entries(claims)
    .map(([key, claim]) => ({ claim, words: wording(key) }))
    .filter(({ words }) => text.includes(words));

/** The statements of a card, from its text and the names of its buttons. */
export function readCard({ text, buttons }) {
  // Keeping what was learnt is offered only for a phrase that the site took.
  const keep = buttons.includes(wording('keep')) ? [{ claim: 'accepted', words: wording('keep') }] : [];
  return [...findClaims(CARD_CLAIMS, text), ...keep].map((statement) => ({ ...statement, source: 'the card' }));
}

/** The statement of Recent about a phrase, from the texts of its items, the newest first. */
export function readRecent(items, phrase) {
  const item = items.find((text) => text.split(/\s+/).includes(phrase))?.replace(phrase, '') ?? '';
  // One state's name may begin another's.
  const [longest] = findClaims(RECENT_CLAIMS, item).sort((a, b) => b.words.length - a.words.length);
  return { ...(longest ?? { claim: 'missing', words: item || 'nothing of the phrase' }), source: 'Recent' };
}

export const falseStatements = (attempt) => attempt.statements.filter(({ claim }) => !IS_TRUE[claim](attempt));

/** @returns {'false' | 'right' | 'unknown'} */
export function grade(attempt) {
  if (falseStatements(attempt).length > 0) return 'false';
  return attempt.statements.some(isVerdict) ? 'right' : 'unknown';
}

export function tally(attempts) {
  const count = (name) => attempts.filter((attempt) => grade(attempt) === name).length;
  return { outcomes: attempts.length, right: count('right'), unknown: count('unknown'), false: count('false') };
}

/** One line that tells what happened to a try, and what Wordroll said of it. */
export function describeAttempt(attempt) {
  const { scenario, number, wasSent, gotIn, hadMistake, breaksRule, statements } = attempt;
  const causes = [hadMistake && 'a mistake in another field', breaksRule && 'the phrase breaks a rule'].filter(Boolean);
  const failure = `${wasSent ? 'the login fails' : 'not sent'} (${causes.join(', ') || 'no known cause'})`;
  const said = new Set(statements.map(({ source, words }) => `${source} says "${words}"`));
  return `${scenario}, try ${number}: ${gotIn ? 'the login works' : failure}; ${[...said].join(', ')}`;
}

import { existsSync, readFileSync } from 'node:fs';
import { toShape } from '../../lib/rules/refusal/answer';
import { judge } from '../../lib/rules/refusal/judge';
import { DATA } from './corpus.js';
import { rowsOf } from './judge-wording.js';
import { languagesFor } from './languages.js';

const FILE = `${DATA}/messages/answers.tsv`;
export const hasAnswers = existsSync(FILE);

/** Rows that do not say what their key means, as source, language, the start of the key, and why. Model-labelled. */
const MISTRANSLATED = [
  ['allauth', 'nl', 'Incorrect password', 'It says "invalid", which a sign-up form can only say of the new password'],
  ['allauth', 'zh', 'Incorrect password', 'The same'],
  ['laravel', 'it', 'current_password', 'The same'],
  ['laravel', 'sl', 'current_password', 'The same'],
];

const VERDICTS = { accepted: 'accepted', refused: 'refused', other: 'heldUp', mismatch: 'heldUp' };
const OFFERS = { accepted: 'fresh', refused: 'adapted', heldUp: 'same' };
const PASSWORDS = { 'sign-up': ['new', 'confirm'], change: ['current', 'new', 'confirm'] };
const BASELINE = ['Example', '© Example'];
const LAST = {
  shape: toShape('Mousy-retold-remorse-strudel-chaps-trend7'),
  fields: ['new', 'confirm'],
  baseline: BASELINE,
  isSent: true,
};

/** Each way to show a message above a form. After an error the other fields are kept; after a success they may be. */
function listShowings(meaning) {
  const isGood = meaning === 'accepted';
  return [undefined, 'alert', isGood ? 'success' : 'error'].flatMap((tone) =>
    Object.keys(PASSWORDS).flatMap((form) =>
      [true, false].flatMap((isReturned) =>
        (isGood ? [true, false] : [true]).map((isKept) => ({ tone, form, isReturned, isKept })),
      ),
    ),
  );
}

function buildAnswer({ lang, text }, { tone, form, isReturned, isKept }) {
  const field = (key, isPassword, hasValue) => ({ key, isPassword, hasValue, isInvalid: false });
  return {
    lang,
    lines: [{ text, tone }, ...BASELINE.map((old) => ({ text: old, isStale: !isReturned }))],
    fields: [field('email', false, isKept), ...PASSWORDS[form].map((key) => field(key, true, isKept && !isReturned))],
    status: isReturned ? 200 : undefined,
  };
}

/** Each row of answers.tsv from the sources that `isWanted`, with its verdict in each showing. */
export function measureAnswers(isWanted = () => true) {
  const rows = rowsOf(readFileSync(FILE, 'utf8')).slice(1);
  return rows
    .filter(([source]) => isWanted(source))
    .map(([source, lang, meaning, key, text]) => {
      const languages = languagesFor(text, lang);
      const showings = listShowings(meaning).map((showing) => {
        const { kind, keepsEntries } = judge(buildAnswer({ lang, text }, showing), LAST, languages, false);
        const offer = OFFERS[kind] ?? (keepsEntries ? 'same' : 'fresh');
        const expected = VERDICTS[meaning];
        return { ...showing, kind, isRight: kind === expected, offersRightly: offer === OFFERS[expected] };
      });
      const isMistranslated = MISTRANSLATED.some(
        (row) => row[0] === source && row[1] === lang && key.startsWith(row[2]),
      );
      return { source, lang, meaning, key, text, showings, isMistranslated };
    });
}

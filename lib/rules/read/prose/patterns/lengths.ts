import { DIGITS } from '../../../charset';
import { type Finding, type Pattern, quote, type Reading, readWith } from '../match';

const min: Reading = ({ quantity, facts }) => [
  { kind: 'minLength', value: (quantity?.value ?? 0) + Number(facts.has('moreThan') || facts.has('orFewer')) },
];
const max: Reading = ({ quantity, facts }) => {
  const value = (quantity?.upTo ?? quantity?.value ?? 0) - Number(facts.has('fewerThan') || facts.has('orMore'));
  return [{ kind: facts.has('byte') ? 'maxBytes' : 'maxLength', value }];
};
const longer: Reading = ({ quantity }) => [{ kind: 'minLength', value: (quantity?.upTo ?? quantity?.value ?? 0) + 1 }];

const DEMAND = 'must|needed|may|permitted|has|good';

/** Where a wording may be a complaint or a rule, its number tells which: few sites ask for over 16 characters. */
// biome-ignore format: one row a line
const DIRECTIONS: Pattern[] = [
  ['at least', 'size atLeast !range banned? optional?', [min], 'Minimum 8 characters → min=8'],
  ['a condition', 'size conditional ...', [], 'Passwords under 16 characters need a digit → digit=1'],
  ['what was typed', 'size report besideBound !bound ...', [], 'At most 30 characters (it has 47) → max=30'],
  ['in common', 'size same|different|harmless ~otherField|~otherUnit|~same !range !below ..11 ...', [], 'At most 8 characters may be the same → none'],
  ['too short', 'size range|atMost >tooShort !must !>pause !>colon banned?', [longer], '4 to 6 characters are too short → min=7'],
  ['refused', 'forbidden size range|atMost >refused|>permitted !<not !<unknown ..15', [longer], '6-8 characters are not allowed → min=9'],
  ['said of such passwords', 'size range|atMost <password <kinds >unknown !modal !<has !<is !<colon ...', [quote], 'Passwords of up to 8 characters get broken overnight → unread'],
  ['at least a range', 'size range atLeast ..15', [min, quote], 'At least 8 to 12 characters → min=8 unread'],
  ['a range', 'size range|exactly !above !below banned? optional?', [min, max], 'Min 8 to max 12 characters → min=8 max=12'],
  ['at most', 'size atMost banned? optional?', [max], 'Maximum 16 → max=16', 'Up to 72 bytes → bytes=72'],
  ['need not be', 'optional size above|fewerThan', [], 'It need not be over 20 characters → none'],
  ['may be longer', 'allowed size moreThan !only 16..', [], 'It can be over 20 characters → none'],
  ['called short', 'size alone ~tooShort !~tooLong banned?', [min], 'Too short: fewer than 22 characters → min=22'],
  ['called long', 'size alone ~tooLong !~tooShort banned?', [max], 'Too long: more than 12 characters → max=12'],
  ['another denial', 'forbidden size >harmless !<not !<refused !<without', [], 'Over 20 characters never expire → none'],
  ['denied twice', 'forbidden size above <not >not|>refused ..11', [min, quote], 'Not over 7 characters is refused → min=8 unread'],
  ['not more than', 'forbidden size above', [max], 'Must not exceed 30 characters → max=30'],
  ['not fewer than', 'forbidden size below', [min], 'No fewer than 28 characters → min=28'],
  ['refused as over', 'complaint report size above alone', [max], 'It exceeds 12 characters → max=12'],
  ['refused as not under', 'complaint lacking size below alone', [max], 'It is not under 12 characters → max=11'],
  ['refused as under', 'complaint report size bound lacking? alone', [min], 'It is under 24 characters → min=24'],
  ['the smaller of two', 'size smaller banned?', [min], 'Min/max length: 22/30 → min=22 max=30'],
  ['the larger of two', 'size larger !vague banned?', [max], 'Min/max length: 8/16 → min=8 max=16'],
  ['after a denial', 'size bound doubt ..19 ...', [min, quote], 'No spaces and 8 characters or less → min=9 no=space unread'],
  ['is over', 'report size moreThan !vague !doubt 16..', [max], 'It is longer than 20 characters → max=20'],
  ['is not over', 'lacking size above ..15', [min], 'It is not 8 characters or more → min=8'],
  ['is under', 'report size fewerThan lacking? ..19', [min], 'It is under 8 characters → min=8'],
  ['is not under', 'lacking size bound !vague !doubt 16..', [max], 'It is not under 30 characters → max=29'],
  ['over, with no verb', 'size moreThan <password !verb !colon !good !vague 20..', [max], 'Password over 20 characters → max=20'],
  ['over', 'size above ..19', [min], '12+ characters → min=12'],
  ['must be over', `size above ${DEMAND} !vague !doubt`, [min], 'Use over 50 characters → min=51'],
  ['well over', 'size above !vague !doubt ..40', [min], '24 characters or more → min=24'],
  ['far over', 'size above !vague !doubt', [max], 'More than 64 characters → max=64'],
  ['must be under', `size below orFewer|${DEMAND} !vague !doubt`, [max], 'Keep it under 12 characters → max=11'],
  // An unknown word may be a negation, so it leaves only the direction that is usual for the number.
  ['vaguely or fewer', `size orFewer ${DEMAND} !doubt 13..`, [max], 'Use a tidy 16 characters or less → max=16'],
  ['vaguely under', `size below ${DEMAND} !doubt 17..`, [max], 'Kindly use under 21 characters → max=20'],
  ['under', 'size below !vague !doubt 17..', [max], 'Fewer than 20 characters → max=19'],
  ['no rule', 'size <harmless !bound !modal !has ...', [], 'It is no longer limited to 8 characters → none'],
  ['perhaps exact', 'size <must|>must !bound ..19', [min, quote], 'It has to be 8 characters → min=8 unread'],
  ['short', 'size !bound !vague lacking? optional? ..19', [min], '8 characters → min=8'],
  ['met both ways', 'size !bound !vague lacking? 20..40', [min, max], '24 characters → min=24 max=24'],
  ['long', 'size !bound !vague lacking? 41..', [max], '64 characters → max=64'],
  ['vaguely both ways', 'size !bound 20..40', [min, max, quote], 'Roughly 24 characters → min=24 max=24 unread'],
  ['vaguely long', 'size !bound 41..', [max, quote], 'Roughly 64 characters → max=64 unread'],
  ['any other short length', 'size bound|required|allowed|lacking ..19 ...', [min, quote], 'Under 8 characters → min=8 unread'],
  ['any other length', 'size ...', [quote], 'Roughly under 30 characters → unread'],
];

const length = readWith(DIRECTIONS);
const pin: Reading = (claim) => [
  ...(claim.facts.has('bound') ? length(claim) : [...min(claim), ...max(claim)]),
  { kind: 'only', chars: DIGITS },
];
const digits: Reading = (claim) =>
  length(claim).flatMap((found): Finding[] => {
    if (found.kind === 'maxLength') return [{ kind: 'atMost', chars: DIGITS, count: found.value }];
    return found.kind === 'minLength' ? [{ kind: 'required', chars: DIGITS, count: found.value }] : [];
  });

/** What a number counts comes first. "6 digits" is the whole of a PIN, a count, or a loose way to say "characters". */
// biome-ignore format: one row a line
export const LENGTHS: Pattern[] = [
  ['of something else', 'size unitless ~otherUnit|~times|vague ...', [], 'Must be 18 or older → none'],
  ['a bare number', 'size unitless !bound ...', [], 'Password 12 → none'],
  ['a bare range', 'size unitless range !~password !~pin !~must !~character !~class !afterLength ...', [], '18-24 → none'],
  ['of a banned word', 'size|counted ~dictionary above forbidden|condition ..7 ...', [], 'Dictionary words are refused if over 3 letters → no=words'],
  ['a key instead', 'size digits <or besideBound ...', [], '8 to 63 characters or 64 hex digits → min=8 max=63'],
  ['in digits only', 'size digitsOnly banned?', [pin], '4 to 8 digits, numbers only → min=4 max=8 only=digit'],
  ['on a numeric keyboard', 'size digits numeric !lettered banned?', [pin], 'Enter 6 digits → min=6 max=6 only=digit'],
  ['a PIN', 'size digits pin !lettered !vague forbidden?', [pin], 'A 4-digit PIN → min=4 max=4 only=digit'],
  ['consists of digits', 'size digits password consists !lettered !vague !atLeast|atMost|above|below', [pin], 'The password consists of 6 digits → min=6 max=6 only=digit'],
  ['must be digits', 'size digits password must !has !lettered !vague !atLeast|atMost|above|below', [pin], 'The password must be 6 digits → min=6 max=6 only=digit'],
  ['digits for characters', 'size digits lettered banned? 8..', [length], 'Up to 20 digits, with a capital → max=20 digit=1 upper=1'],
  ['a count of digits', 'size digits lettered|measured !vague banned? ..7', [digits], 'A capital. At most 4 digits → upper=1 most-digit=4'],
  ['many digits', 'size digits banned? 12..', [length, quote], 'At most 20 digits → max=20 unread'],
  ['some digits', 'size digits !vague banned?', [digits, quote], 'Must contain 6 digits → digit=6 unread'],
  ['any other digits', 'size digits ...', [quote], 'Roughly 6 digits → unread'],
  ...DIRECTIONS,
];

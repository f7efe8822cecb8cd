const { raw } = String;
/** Six words and their hyphens. */
export const WHOLE = /^[^-]{3,}(-[^-]+){5,}$/;

/** Patterns from real faults: what the password must look like, its least bits, and the notice, if any. */
export const FAULTS = [
  ['.{8, 20}', /^.{8,20}$/, 77.5],
  [raw`\p{Alnum}{8,}`, /^[a-z\d]{8,}$/i, 77.5],
  ['{{passwordPattern}}', WHOLE, 77.5, 'malformed'],
  ['[A-Za-z0-9_-]', WHOLE, 77.5, 'tooWeak'],
  ['/^.{8,}$/i', WHOLE, 77.5],
  [raw`^\S*(?=\S{8,})(?=\S*[A-Z])(?=\S*\d)(?=\S*[!#%])\S*$`, /^(?=.*[A-Z])(?=.*\d)(?=.*[!#%])\S{8,}$/, 77.5],
  [raw`^.*(?=.{8,})((?=.*[A-Z]){1})((?=.*\d){1}).*$`, /^(?=.*[A-Z])(?=.*\d).{8,}$/, 77.5],
  ['[A-Za-z0-9]{4}(-[A-Za-z0-9]{4}){0,5}', /^[a-z\d]{4}(-[a-z\d]{4}){3}$/i, 77.5],
  // There are 10!/2 such numbers, which is 20.79 bits.
  [raw`^(?!.*(.).*\1)\d{8}$`, /^(?!.*(.).*\1)\d{8}$/, 20.5],
  ['(?=.*[0a]{60})(?=.*[1a]{60})(?=.*[2a]{60})(?=.*[3a]{60}).+', WHOLE, 77.5, 'notMet'],
];

const many = (count, piece) => Array.from({ length: count }, (_, place) => piece(place)).join('');

/** Patterns that take the most work to fit. */
export const COSTLY = [
  '(?=(.*.*)*=x)(.+)+',
  '((((.+)+)+)+)+x',
  '.{1000,}',
  raw`(?=.*\d)(?!.*(.)\1)(?!.*abc).{300,}`,
  raw`(?=.*\d)(?!.*(.)\1)(?!.*e)(?=.*xyz).{150,}`,
  raw`(?=(.*\d){20}).{30,}`,
  raw`^(?!.*(.)(.*\1){2}).{12,}$`,
  raw`^(?!.*(.)(.*\1){9})(?=.*qq)[\w-]{200,}$`,
  raw`([a-z]{4})\1`,
  raw`.{8,}(?=.*\d)`,
  raw`([a-z]{2}|\d{3}|[A-Z]+-?){2,}!`,
  raw`(?=.*\\d)(?=.*\\W)(?=.*&amp;x).{8,}`,
  `${many(120, (place) => `(?=.*[${place.toString(36)}!])`)}.+`,
  `${many(70, (place) => `(?=.*[${place.toString(36)}]{9})`)}[\\w-]+`,
  many(300, () => '[a-z]?'),
  `(${many(200, (place) => `${place.toString(36)}+\\d|`)}x)+`,
  many(90, (place) => `[\\p{RGI_Emoji}${place}a]?`),
];

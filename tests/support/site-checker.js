// A second reading of Apple's passwordrules language, character by character. It imports nothing from the product.

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => String.fromCharCode(from + step));
const PRINTABLE = range(32, 126);
const NAMED = {
  upper: range(65, 90),
  lower: range(97, 122),
  digit: range(48, 57),
  special: PRINTABLE.filter((char) => /[^a-z0-9]/i.test(char)),
  'ascii-printable': PRINTABLE,
  unicode: range(32, 0x24f),
};

export function parseSite(text) {
  const site = { min: 0, max: Infinity, repeating: Infinity, sequential: Infinity, required: [], allowed: [] };
  let at = 0;
  const readUntil = (stops) => {
    const start = at;
    while (at < text.length && !stops.includes(text[at])) at++;
    return text.slice(start, at).trim();
  };
  while (at < text.length) {
    const name = readUntil(':');
    const items = [];
    while (at < text.length && text[at] !== ';') {
      at++;
      const word = readUntil(',;[');
      if (text[at] !== '[') items.push(NAMED[word] ?? word);
      else {
        const start = at + 1;
        at = text.indexOf(']', at);
        if (text[at + 1] === ']') at++;
        items.push([...text.slice(start, at)].filter((char, place) => char !== '-' || place === 0));
        readUntil(',;');
      }
    }
    at++;
    const number = Number(items[0]);
    if (name === 'minlength') site.min = Math.max(site.min, number);
    if (name === 'maxlength') site.max = Math.min(site.max, number);
    if (name === 'max-consecutive' || name === 'max-repeating') site.repeating = number;
    if (name === 'max-consecutive' || name === 'max-sequential') site.sequential = number;
    if (name === 'required') site.required.push(items.flat());
    if (name === 'required' || name === 'allowed') site.allowed.push(...items.flat());
  }
  if (site.allowed.length === 0) site.allowed = PRINTABLE;
  return site;
}

function eachHasItsOwn([demand, ...others], chars) {
  if (!demand) return true;
  return chars.some((char, place) => demand.includes(char) && eachHasItsOwn(others, chars.toSpliced(place, 1)));
}

function longestRun(password, step) {
  let longest = 1;
  for (let start = 0; start < password.length; start++) {
    let length = 1;
    while (password.charCodeAt(start + length) === password.charCodeAt(start) + step * length) length++;
    longest = Math.max(longest, length);
  }
  return longest;
}

export function siteAccepts(site, password) {
  const chars = [...password];
  return (
    password.length >= site.min &&
    password.length <= site.max &&
    chars.every((char) => site.allowed.includes(char)) &&
    site.required.every((demand) => chars.some((char) => demand.includes(char))) &&
    eachHasItsOwn(
      site.required.toSorted((a, b) => a.length - b.length),
      chars,
    ) &&
    longestRun(password, 0) <= site.repeating &&
    Math.max(longestRun(password, 1), longestRun(password, -1)) <= site.sequential
  );
}

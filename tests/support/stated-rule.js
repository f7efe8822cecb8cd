const CLASSES = { lower: /[a-z]/g, upper: /[A-Z]/g, letter: /[a-z]/gi, digit: /\d/g, special: /[^a-z\d\s-]/gi };

/** Which parts of a rule, in the corpus's format, a password breaks. A hyphen is special only where a list names it. */
export function broken(rule, password) {
  const count = (name) =>
    (password.match(name === 'special' && rule.allowedSpecials ? /[^a-z\d]/gi : CLASSES[name]) ?? []).length;
  const codes = [...password.toLowerCase()].map((char) => char.charCodeAt(0));
  const hasRun = (most, steps) =>
    steps.some((step) =>
      codes.some(
        (code, at) =>
          at + most < codes.length &&
          codes.slice(at, at + most + 1).every((other, offset) => other === code + step * offset),
      ),
    );
  const checks = {
    minLength: (least) => password.length >= least,
    maxLength: (most) => password.length <= most,
    required: (names) => names.every((name) => count(name) >= names.filter((other) => other === name).length),
    anyOf: (names) => names.some(count),
    minClasses: (least) => (rule.classesAmong ?? ['lower', 'upper', 'digit', 'special']).filter(count).length >= least,
    allowedSpecials: (allowed) => [...password.replace(/[a-z\d]/gi, '')].every((char) => allowed.includes(char)),
    forbiddenChars: (chars) => ![...chars].some((char) => password.includes(char)),
    noSpaces: () => !password.includes(' '),
    maxConsecutive: (most) => !hasRun(most, [0]),
    maxSequential: (most) => !hasRun(most, [1, -1]),
    maxOccurrences: (most) => codes.every((code) => codes.filter((other) => other === code).length <= most),
    matches: (pattern) => pattern.test(password),
  };
  return Object.keys(rule).filter((key) => checks[key] && !checks[key](rule[key]));
}

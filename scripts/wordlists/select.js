// Chooses the words of the lists that Wordroll builds itself.

/** Four dice a word. */
export const BUILT_SIZE = 6 ** 4;

/** @param {string} word */
export const isPlain = (word) => /^[a-z]{3,9}$/.test(word);

/**
 * The words to choose from, best first: sure base forms, then those of words that can be read in several ways, then
 * inflected forms. Within each group the order is that of frequency.
 * @param {string} analysis What `hunspell -s` prints: a line for each word and stem, and a word alone if it is unknown.
 */
export function baseFormsFirst(analysis) {
  /** @type {Map<string, Set<string>>} */
  const stemsOf = new Map();
  for (const line of analysis.split('\n')) {
    const [word, stem] = line.split(' ');
    if (word && stem) stemsOf.set(word, (stemsOf.get(word) ?? new Set()).add(stem));
  }
  const readings = [...stemsOf.values()].map((stems) => [...stems]);
  const sure = readings.filter((stems) => stems.length === 1);
  return [...new Set([...sure.flat(), ...readings.flat(), ...stemsOf.keys()])];
}

/**
 * The first candidates that are plain, are not rejected, and neither start an earlier choice nor start with one.
 * @param {string[]} candidates
 * @param {string[]} rejected
 * @returns {string[]} In alphabetical order.
 */
export function selectWords(candidates, rejected, size = BUILT_SIZE) {
  const barred = new Set(rejected);
  /** @type {string[]} */
  const chosen = [];
  for (const word of candidates) {
    if (!isPlain(word) || barred.has(word)) continue;
    if (chosen.some((other) => other.startsWith(word) || word.startsWith(other))) continue;
    if (chosen.push(word) === size) return chosen.sort();
  }
  throw new Error(`Only ${chosen.length} of ${size} words are left.`);
}

import { DIGITS, intersect, isSubset, LOWER, overlaps, PUNCTUATION, UPPER } from '../../rules/charset';
import type { Limits } from '../../rules/limits';
import { type Capitals, type Recipe, WORDS } from '../recipe';
import { readFormat, type WordFormat } from './layout';

/** How far each change takes a phrase from the recipe. */
const DISTANCE = { otherSeparator: 1, wordMoreOrFewer: 2, noSeparator: 3, oddSeparator: 4 };
/** Counting longer phrases would hold up the page. A minimum that they cannot reach is met with characters. */
const MOST_WORDS = 48;
const USUAL_SEPARATORS = '-._';

/** A word count and a way to join the words, with the case styles to try for it in order. */
export type Candidate = Omit<WordFormat, 'capitals'> & { styles: Capitals[]; distance: number };

/** Every format worth trying, the nearest to the recipe first. */
export function candidatesFor(recipe: Recipe, limits: Limits, shortestWord: number): Candidate[] {
  const wanted = readFormat(recipe);
  const usualStyles = stylesWithin(limits, recipe.capitals);
  const joints: Omit<Candidate, 'words'>[] = [];
  const offer = (separator: string, marks: string, distance: number, styles = usualStyles): void => {
    const isNew = !joints.some((joint) => joint.separator === separator && joint.marks === marks);
    if (isNew && isSubset(separator, limits.allowed)) joints.push({ separator, marks, styles, distance });
  };
  // A site that demands spaces means them to part the words.
  if (limits.demands.flat().includes(' ')) offer(' ', '', 0);
  const marks = intersect(wanted.marks, limits.allowed);
  if (marks || !wanted.marks) offer(wanted.separator, marks, 0);
  for (const separator of USUAL_SEPARATORS) offer(separator, '', DISTANCE.otherSeparator);
  offer('', '', DISTANCE.noSeparator, stylesWithoutSeparator(recipe, limits));
  offer(intersect(PUNCTUATION, limits.allowed).charAt(0), '', DISTANCE.oddSeparator);
  // Where letters may not run on and no symbol can part the words, a digit does.
  if (limits.maxRun.length > 0) offer('', intersect(DIGITS, limits.allowed), DISTANCE.oddSeparator);
  // A pattern may allow capitals in some places only.
  if (limits.patterns.length > 0)
    joints.push({ separator: '', marks: '', styles: stylesWithin(limits, 'none'), distance: DISTANCE.oddSeparator });

  const mostWords = Math.min(
    Math.floor(limits.maxLength / shortestWord),
    MOST_WORDS,
    Math.max(WORDS.max + 10, Math.ceil(limits.minLength / 4)),
  );
  const counts = Array.from({ length: mostWords }, (_, fewer) => fewer + 1);
  const candidates = joints.flatMap(({ separator, marks, styles, distance }) =>
    counts.map((words) => {
      const further = DISTANCE.wordMoreOrFewer * Math.abs(words - recipe.words);
      return { separator, marks, styles, words, distance: distance + further };
    }),
  );
  return candidates.sort((a, b) => a.distance - b.distance);
}

/** Without a separator, a capital on each word keeps the phrase readable. */
export function stylesWithoutSeparator({ capitals }: Recipe, limits: Limits): Capitals[] {
  return stylesWithin(limits, capitals === 'all' ? 'all' : 'each');
}

/** The case styles whose letters the site takes, starting with the preferred one. */
function stylesWithin({ allowed, first }: Limits, preferred: Capitals): Capitals[] {
  // A capital that may not stand first has to go into a later word.
  const later: Capitals[] = overlaps(UPPER, first) ? [] : ['oneWord'];
  return [...new Set<Capitals>([preferred, 'first', 'each', 'all', 'none', ...later])].filter(
    (capitals) => (capitals === 'none' || overlaps(UPPER, allowed)) && (capitals === 'all' || overlaps(LOWER, allowed)),
  );
}

import { DIGITS } from '../../charset';
import { type Policy, policyOf } from '../../policy';
import { type Constraint, distinct, lengthsOf, type Origin } from '../../rule';
import { clausesOf } from './clauses';
import { type Length, takeLengths } from './lengths';
import { LONGEST_LINE, LONGEST_TEXT, type Passage } from './passage';
import { takeEnds, takeRuns } from './positions';
import { sentencesOf } from './sentences';
import { Tally } from './tally';

/** Reads rules from prose. Unsure of a class, it asks for it; unsure of a maximum, it sets none. */
export function readHints(passages: Passage[], origin: Origin = 'hint'): Policy {
  const tally = new Tally();
  const lengths: Length[] = [];
  const others: Constraint[] = [];
  let room = LONGEST_TEXT;
  let tooLong = false;

  for (const passage of passages) {
    const text = passage.text.length > room ? '' : withoutLongLines(passage.text);
    tooLong ||= text !== passage.text && !passage.distant;
    room -= text.length;
    let afterLength = false;
    for (const sentence of sentencesOf({ ...passage, text })) {
      const measured = takeLengths(sentence, afterLength);
      const runs = takeRuns(measured.rest);
      const ends = takeEnds(runs.rest);
      tally.add(clausesOf(ends.rest));
      lengths.push(...measured.lengths);
      others.push(...runs.constraints, ...ends.constraints);
      afterLength = measured.lengths.length > 0;
    }
    tally.endPassage();
  }

  // "6 digits" is a PIN, but only where nothing speaks of letters.
  if (lengths.length > 0 && lengths.every(({ digits }) => digits) && !tally.mentionsLetters) tally.allowOnly(DIGITS);
  // Beside letters, "at most 4 digits" is a count and not a length.
  const sure = lengths.filter(
    ({ digits, min = 0, max }) => !digits || tally.digitsOnly || (min >= 6 && max !== undefined),
  );
  const all = [...lengthConstraints(sure, tally.digitsOnly), ...tally.constraints(), ...others];
  return { ...policyOf(origin, distinct(all)), notices: tooLong ? [{ kind: 'tooLong', origin }] : [] };
}

function withoutLongLines(text: string): string {
  return text
    .split('\n')
    .filter((line) => line.length <= LONGEST_LINE)
    .join('\n');
}

function lengthConstraints(lengths: Length[], isPin: boolean): Constraint[] {
  const min = Math.max(0, ...lengths.map((length) => length.min ?? 0));
  const max = Math.min(...lengths.map((length) => (isPin && length.bare ? length.min : length.max) ?? Infinity));
  return lengthsOf(min, max);
}

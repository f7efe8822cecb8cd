import { repeat, report } from './report.js';

/** A ratio that is past its limit is measured on, up to this many times as long, and all samples count. */
const MOST_ROUNDS = 4;

/** The mean of the middle half. Times to a frame come in steps, and a median would jump from one step to the next. */
function typical(values) {
  const quarter = Math.floor(values.length / 4);
  const middle = values.toSorted((a, b) => a - b).slice(quarter, values.length - quarter);
  return middle.reduce((sum, value) => sum + value) / middle.length;
}

/**
 * Times a baseline and some subjects by turns, so that a change in the machine's speed meets them all, and reports
 * each subject as a ratio to the baseline. Each is `{ name, time }`, and a subject may have a `most` and a `goal`.
 */
export async function reportRatios(baseline, subjects, turns) {
  const samples = [];
  const timeOf = (place) => typical(samples.map((sample) => sample[place]));
  const ratioOf = (place) => timeOf(place + 1) / timeOf(0);
  const all = [baseline, ...subjects];
  do {
    samples.push(...(await repeat(turns, () => repeat(all.length, (place) => all[place].time()))));
  } while (samples.length < MOST_ROUNDS * turns && subjects.some(({ most }, place) => ratioOf(place) > most));

  report(`baseline: ${baseline.name} (${samples.length} turns)`, timeOf(0), 'ms');
  subjects.forEach(({ name, most, goal }, place) => {
    report(`${name}: ${timeOf(place + 1).toFixed(1)} ms`, ratioOf(place), '×', { most, goal, digits: 2 });
  });
}

import { afterAll, expect, test } from 'vitest';
import { launch } from '../support/chromium.js';
import { loadPrograms } from './list.js';
import { newHost } from './servers.js';
import { simulateUser } from './simulated-user.js';
import { describeAttempt, grade, tally } from './statements.js';

const MOST_UNKNOWN = 1 / 10;

const programs = await loadPrograms();
const runs = programs.flatMap((program) => program.languages.map((language) => [program.name, language, program]));
/** Each try that was made, with the names of its program and language. */
const outcomes = [];

test.concurrent.for(runs)(
  '%s in %s lets in a user who only clicks, and is told nothing false',
  async ([name, language, program], { expect, onTestFinished }) => {
    const host = newHost();
    onTestFinished(host.stop);
    const site = await program.start(host, language);
    // A browser of its own, so that no test gains from what Wordroll has learnt in another.
    const app = await launch({ routed: false });
    onTestFinished(() => app.close());
    app.context.setDefaultTimeout(30_000);
    const user = await simulateUser(app, site);
    onTestFinished(() => {
      outcomes.push(...user.attempts.map((attempt) => ({ ...attempt, name, language })));
    });

    for (const [title, scenario] of Object.entries(program.scenarios)) {
      // A scenario that cannot be finished fails the test, and the others still count.
      await expect
        .soft(
          user.complete(title, scenario).then(async (tries) => {
            expect(tries.at(-1).gotIn, `${title}: the user gets in`).toBe(true);
            const oldPassword = scenario.user?.name === scenario.account && scenario.user.password;
            if (oldPassword)
              expect(await site.canLogIn(scenario.account, oldPassword), `${title}: the old one`).toBe(false);
            scenario.check?.(tries, language);
          }),
          title,
        )
        .resolves.toBeUndefined();
    }
    await user.reviewRecent();

    const passwords = user.attempts.filter(({ gotIn }) => gotIn).map(({ phrase }) => phrase);
    expect.soft(passwords, 'no password is given twice').toEqual([...new Set(passwords)]);
    const untrue = user.attempts.filter((attempt) => grade(attempt) === 'false');
    expect(untrue.map(describeAttempt), 'false statements').toEqual([]);
  },
);

afterAll(() => {
  const rows = programs.map(({ name }) => [name, tally(outcomes.filter((outcome) => outcome.name === name))]);
  const all = tally(outcomes);
  for (const outcome of outcomes)
    if (grade(outcome) !== 'right')
      console.log(`${grade(outcome)}: ${outcome.name} in ${outcome.language}, ${describeAttempt(outcome)}`);
  console.table({ ...Object.fromEntries(rows), All: all });
  expect(all.unknown, 'unknown outcomes').toBeLessThanOrEqual(all.outcomes * MOST_UNKNOWN);
});

import { describe, test } from 'vitest';
import { hasScreenTools } from '../../scripts/browsers.js';
import { BROWSERS, sharedPerson } from '../support/desktop/person.js';
import { describeCase, expectBrowserToKeepPassword } from '../support/desktop/saved-password.js';

// A shown field loses its `autocomplete`, which password managers read.
const CASES = [
  { form: 'change', kind: 'classic', shown: 'before' },
  { form: 'sign-up', kind: 'classic', shown: 'after' },
  { form: 'change', kind: 'single-page', shown: 'after' },
].map((each) => ({ ...each, autocomplete: true, from: 'shortcut' }));

describe.skipIf(!hasScreenTools()).each(BROWSERS)('%s keeps a password that was shown', (browser) => {
  const person = sharedPerson(browser);
  for (const each of CASES) test(describeCase(each), () => expectBrowserToKeepPassword(person, each));
});

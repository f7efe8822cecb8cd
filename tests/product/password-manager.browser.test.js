import { describe, test } from 'vitest';
import { hasScreenTools } from '../../scripts/browsers.js';
import { BROWSERS, sharedPerson } from '../support/desktop/person.js';
import { describeCase, expectBrowserToKeepPassword } from '../support/desktop/saved-password.js';

const FORM = { kind: 'classic', autocomplete: false, saved: false, draft: false };

// `npm run test:sites` has every pair of these values. Typing by hand is the control.
const SAMPLE = {
  Chromium: [
    { ...FORM, form: 'change', from: 'keyboard' },
    { ...FORM, form: 'change', saved: true, from: 'card' },
    { ...FORM, form: 'sign-up', autocomplete: true, draft: true, from: 'menu' },
    { ...FORM, form: 'change', kind: 'self-clearing', from: 'shortcut' },
    { ...FORM, form: 'reset', kind: 'single-page', draft: true, from: 'popup' },
  ],
  Firefox: [
    { ...FORM, form: 'sign-up', from: 'keyboard' },
    { ...FORM, form: 'change', saved: true, draft: true, from: 'popup' },
  ],
};

describe.skipIf(!hasScreenTools()).each(BROWSERS)('%s keeps the password that the server got', (browser) => {
  const person = sharedPerson(browser);
  for (const each of SAMPLE[browser]) test(describeCase(each), () => expectBrowserToKeepPassword(person, each));
});

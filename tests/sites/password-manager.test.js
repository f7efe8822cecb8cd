import { describe, expect, test } from 'vitest';
import { hasScreenTools } from '../../scripts/browsers.js';
import { BROWSERS, SLOW_MS, sharedPerson } from '../support/desktop/person.js';
import { describeCase, expectBrowserToKeepPassword } from '../support/desktop/saved-password.js';

const CASES = [
  { form: 'sign-up', kind: 'classic', autocomplete: false, saved: true, draft: false, from: 'card' },
  { form: 'reset', kind: 'single-page', autocomplete: false, saved: false, draft: true, from: 'card' },
  { form: 'change', kind: 'self-clearing', autocomplete: true, saved: false, draft: false, from: 'card' },
  { form: 'sign-up', kind: 'single-page', autocomplete: true, saved: true, draft: false, from: 'menu' },
  { form: 'reset', kind: 'self-clearing', autocomplete: true, saved: true, draft: true, from: 'menu' },
  { form: 'change', kind: 'classic', autocomplete: false, saved: false, draft: true, from: 'menu' },
  { form: 'sign-up', kind: 'self-clearing', autocomplete: false, saved: false, draft: false, from: 'shortcut' },
  { form: 'reset', kind: 'classic', autocomplete: false, saved: false, draft: true, from: 'shortcut' },
  { form: 'change', kind: 'single-page', autocomplete: true, saved: true, draft: false, from: 'shortcut' },
  { form: 'sign-up', kind: 'classic', autocomplete: true, saved: true, draft: true, from: 'popup' },
  { form: 'reset', kind: 'single-page', autocomplete: false, saved: false, draft: false, from: 'popup' },
  { form: 'change', kind: 'self-clearing', autocomplete: true, saved: true, draft: true, from: 'popup' },
  { form: 'sign-up', kind: 'single-page', autocomplete: false, saved: false, draft: true, from: 'shortcut' },
  { form: 'change', kind: 'self-clearing', autocomplete: false, saved: false, draft: false, from: 'shortcut' },
];

const CHANGE = { form: 'change', kind: 'classic', autocomplete: false, saved: true, draft: true };
const SIGN_UP = { form: 'sign-up', kind: 'single-page', autocomplete: true, saved: false, draft: true };
const FURTHER_CASES = [
  { ...CHANGE, from: 'card', next: 'Another' },
  { ...SIGN_UP, from: 'popup', next: 'Another' },
  { ...CHANGE, from: 'popup', next: 'Undo' },
  { ...SIGN_UP, from: 'menu', next: 'Undo' },
  { ...CHANGE, draft: false, from: 'menu', lateLimit: 20 },
];

test('the cases hold every pair of values', () => {
  const count = (...factors) => new Set(CASES.map((each) => factors.map((factor) => each[factor]).join())).size;
  const factors = Object.keys(CASES[0]);
  for (const [index, first] of factors.entries())
    for (const second of factors.slice(index + 1)) expect(count(first, second)).toBe(count(first) * count(second));
});

describe.skipIf(!hasScreenTools()).each(BROWSERS)('%s keeps the password that the server got', (browser) => {
  const person = sharedPerson(browser);
  const controls = CASES.map((each) => ({ ...each, from: 'keyboard' }));
  for (const each of [...CASES, ...FURTHER_CASES, ...controls])
    test(describeCase(each), () => expectBrowserToKeepPassword(person, each, SLOW_MS));
});

import { expect, test } from 'vitest';
import { builtIn } from '../support/lists.js';
import { signUp } from '../support/pages.js';
import { sharedChromium } from '../support/suite.js';

const app = sharedChromium();

test.each([
  ['french', 'pattern="[ -~]+"'],
  ['spanish', 'passwordrules="allowed: ascii-printable"'],
  ['polish', 'pattern="[ -~]+"'],
  ['japanese-latin', 'passwordrules="allowed: ascii-printable"'],
])('the %s list fills a field with %s from its own words', async (list, field) => {
  await app.prefer({ list });
  const { value } = await app.filled(signUp({ field }));
  const words = value.toLowerCase().match(/[a-z]+/g);
  expect(value).toMatch(/^[ -~]+$/);
  expect(words.length).toBeGreaterThanOrEqual(6);
  expect(builtIn(list).words).toEqual(expect.arrayContaining(words));
});

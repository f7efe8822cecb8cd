import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const messagesOf = (language) =>
  JSON.parse(readFileSync(new URL(`../../public/_locales/${language}/messages.json`, import.meta.url), 'utf8'));
const slotsOf = (language) =>
  Object.entries(messagesOf(language)).map(([key, { message }]) =>
    [key, ...(message.match(/\$./g) ?? []).sort()].join(),
  );

test.each(['de', 'fr', 'es'])('%s has every English string, with the same values in it', (language) => {
  expect(slotsOf(language).sort()).toEqual(slotsOf('en').sort());
  expect(messagesOf(language).language.message).toBe(language);
  // The Chrome Web Store's limit.
  expect(messagesOf(language).description.message.length).toBeLessThanOrEqual(132);
});

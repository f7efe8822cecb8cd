import { expect, test, vi } from 'vitest';
import { ALPHANUMERIC, PUNCTUATION, SPECIAL, without } from '../../lib/rules/charset';
import { rulesLine } from '../../lib/ui/text/rule-text';
import messages from '../../public/_locales/en/messages.json';

vi.mock('webextension-polyfill', () => ({
  default: {
    runtime: { id: 'wordroll' },
    i18n: { getUILanguage: () => 'en-US', getMessage: (key) => messages[key].message },
  },
}));

const ban = (chars) => ({ kind: 'forbidden', chars });

test.each([
  ['Only ! @ #', [ban(without(SPECIAL, '!@#'))], 'only these symbols: ! # @'],
  ['Only ! @ #', [ban(' '), ban(without(PUNCTUATION, '!@#'))], 'only these symbols: ! # @'],
  ['Only ! @ #', [{ kind: 'allowed', chars: `${ALPHANUMERIC}!@#` }], 'only letters, digits, !@#'],
  [`None of ${PUNCTUATION.slice(3)}`, [ban(PUNCTUATION.slice(3))], `no ${PUNCTUATION.slice(3)}`],
  ['No quotes or spaces', [ban('\'"'), ban(' ')], 'no \'", no spaces'],
])('"%s" is said back as the site said it', (sentence, rules, text) => {
  expect(rulesLine(rules.map((rule) => ({ ...rule, origin: 'hint', sentence })))).toBe(text);
});

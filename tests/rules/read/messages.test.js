import { expect, test } from 'vitest';
import { hasMessages, measureRules } from '../../support/measure-messages.js';

test.skipIf(!hasMessages)(
  "98% of real products' rules are read in the languages with a file, and in no language is a password weakened",
  () => {
    const rows = measureRules().filter(({ mistranslated }) => !mistranslated);
    const known = rows.filter(({ code }) => code);
    expect(known.filter(({ right }) => right).length / known.length).toBeGreaterThanOrEqual(0.98);
    expect(rows.filter(({ weakens }) => weakens)).toEqual([]);
  },
);

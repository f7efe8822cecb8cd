import { describe, expect, test } from 'vitest';
import { hasMessages, measureForms } from '../../support/measure-messages.js';

const shareRight = (rows) => rows.filter(({ right }) => right).length / rows.length;
const sound = (rows) => rows.filter(({ mistranslated }) => !mistranslated);

describe.skipIf(!hasMessages)("on real products' messages", () => {
  test('98% of the forms get the right offer and fill, and in no language is a current password written', async () => {
    const forms = sound(await measureForms());
    expect(shareRight(forms.filter(({ code }) => code))).toBeGreaterThanOrEqual(0.98);
    expect(forms.filter(({ overwrites }) => overwrites)).toEqual([]);
  }, 300_000);
});

import { describe, expect, test } from 'vitest';
import { hasForms } from '../../support/corpus.js';
import { classifyForms, score } from '../../support/measure-detection.js';
import { measureHints } from '../../support/measure-hints.js';

describe.skipIf(!hasForms)('on real pages', () => {
  test('offers score an F1 of 0.98, also on the sites kept aside, and no fill reaches a current password', async () => {
    const fields = await classifyForms();
    expect(score(fields).f1).toBeGreaterThanOrEqual(0.98);
    expect(score(fields.filter(({ keptAside }) => keptAside)).f1).toBeGreaterThanOrEqual(0.98);
    expect(fields.filter(({ overwrites }) => overwrites)).toEqual([]);
  }, 300_000);

  test('at least 98% accept the fill, and none gets a maximum that it does not state', async () => {
    const pages = (await measureHints()).filter(({ ambiguous }) => !ambiguous);
    const refusing = pages.filter(({ breaks }) => breaks.length > 0);
    expect(refusing.length / pages.length, refusing.map(({ file }) => file).join()).toBeLessThanOrEqual(0.02);
    expect(pages.filter(({ unstatedMax }) => unstatedMax).map(({ file }) => file)).toEqual([]);
  });
});

import { describe, expect, test } from 'vitest';
import { hasForms } from '../support/corpus.js';
import { measureHints } from '../support/measure-hints.js';

describe.skipIf(!hasForms)('on real pages', () => {
  test('at least 98% accept the fill, and none gets a maximum that it does not state', async () => {
    const pages = (await measureHints()).filter(({ ambiguous }) => !ambiguous);
    const refusing = pages.filter(({ breaks }) => breaks.length > 0);
    expect(refusing.length / pages.length, refusing.map(({ file }) => file).join()).toBeLessThanOrEqual(0.02);
    expect(pages.filter(({ unstatedMax }) => unstatedMax).map(({ file }) => file)).toEqual([]);
  });
});

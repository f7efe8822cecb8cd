import axe from 'axe-core';
import { expect } from 'vitest';

export async function violations(page, context = 'document') {
  await page.evaluate(axe.source);
  const found = [];
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const results = await page.evaluate(`axe.run(${context})`);
    expect(results.passes.map(({ id }) => id)).toContain('color-contrast');
    found.push(...results.violations.map(({ id, nodes }) => `${colorScheme}: ${id} at ${nodes[0].html}`));
  }
  return found;
}

/** No axe violation in light or dark, every control within reach of Tab, and no sideways scrolling at 200%. */
export async function expectAccessible(page) {
  await page.bringToFront();
  await page.locator('h1').waitFor();
  expect(await violations(page)).toEqual([]);

  const count = await page.evaluate(() => {
    window.unreached = new Set(
      // The arrow keys lead through a group of radio buttons.
      [
        ...document.querySelectorAll(
          'a, button:enabled, input:not([type=radio]:not(:checked)), select, textarea, summary',
        ),
      ].filter((control) => control.checkVisibility()),
    );
    addEventListener(
      'focusin',
      ({ target }) => getComputedStyle(target).outlineStyle !== 'none' && window.unreached.delete(target),
    );
    return window.unreached.size;
  });
  await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
  for (let step = 0; step < count + 3; step++) await page.keyboard.press('Tab');
  expect(await page.evaluate(() => [...window.unreached].map(({ outerHTML }) => outerHTML))).toEqual([]);

  await page.emulateMedia({ forcedColors: 'none' });

  // At 200% the popup, which is 800 pixels wide at most, has 400 to work with.
  await page.setViewportSize({ width: 400, height: 300 });
  expect(
    await page.evaluate(() => [document.documentElement.scrollWidth <= innerWidth, document.getAnimations().length]),
  ).toEqual([true, 0]);
}

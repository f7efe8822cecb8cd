import { expect, test } from 'vitest';
import { signUp } from '../../support/pages.js';
import { openRealPopup } from '../../support/real-popup.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();

const findWidths = () =>
  document.querySelector('.phrase') && {
    window: innerWidth,
    overflow: [...document.querySelectorAll('body, main')].some((box) => box.scrollWidth > innerWidth),
  };

test('the popup opens at its full width', async () => {
  const popup = await openRealPopup(app, await app.open(signUp()));
  await expect.poll(() => popup.evaluate(findWidths)).toEqual({ window: 470, overflow: false });
  await popup.close();
});

test.each([200, 320])(
  'in the %i pixels that high zoom leaves, nothing in the popup lies off to the side',
  async (width) => {
    const popup = await app.popup();
    await popup.setViewportSize({ width, height: 150 });
    await expect.poll(() => popup.evaluate(findWidths)).toEqual({ window: width, overflow: false });
  },
);

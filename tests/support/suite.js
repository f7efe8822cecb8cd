import { afterAll, afterEach, beforeAll } from 'vitest';
import { cardOf } from './card.js';
import { launch, until } from './chromium.js';

/** One browser for a test file, with storage emptied after each test. */
export function sharedChromium(options) {
  const app = {
    /** Opens a page, clicks into a field, and waits for the card. */
    async offered(html, selector = '#new', url = undefined) {
      const page = await app.open(html, url);
      await page.click(selector);
      return { page, card: await (await cardOf(page)).opened() };
    },

    /** Opens a page, fills a field from the right-click menu, and waits for a value. */
    async filled(html, selector = '#new', url = undefined) {
      const page = await app.open(html, url);
      await page.focus(selector);
      await app.menu(page);
      const value = await until(() => page.inputValue(selector), 'a fill');
      return { page, value, card: await cardOf(page) };
    },
  };
  beforeAll(async () => void Object.assign(app, await launch(options)));
  afterEach(() => app.reset());
  afterAll(() => app.close());
  return app;
}

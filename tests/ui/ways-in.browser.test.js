import { expect, test } from 'vitest';
import { until } from '../support/chromium.js';
import { sharedChromium } from '../support/suite.js';

const app = sharedChromium();

test.each(['welcome.html', 'options.html'])('%s shows the keys that are bound, or how to set some', async (name) => {
  const page = await app.openOwn(name);
  const bound = await page.evaluate(async () => (await chrome.commands.getAll()).find(({ shortcut }) => shortcut));
  await page.getByText(`The shortcut ${bound.shortcut} fills`).waitFor();

  const [settings] = await Promise.all([
    app.context.waitForEvent('page'),
    page.getByRole('button', { name: 'Change the shortcut' }).click(),
  ]);
  await settings.waitForURL('chrome://extensions/shortcuts');
  const bind = async (keybinding) => {
    const update = { extensionId: new URL(app.origin).host, commandName: bound.name, keybinding };
    await settings.evaluate((change) => chrome.developerPrivate.updateExtensionCommand(change), update);
    await page.evaluate(() => dispatchEvent(new Event('focus')));
  };
  await bind('');
  await page.getByText('No shortcut is set').waitFor();
  expect(await page.getByRole('button', { name: 'Set a shortcut' }).count()).toBe(1);
  await bind('Alt+Shift+K');
  await page.getByText(/The shortcut \S+K fills/).waitFor();
});

test('where the popup cannot be opened, a window offers phrases to copy', async () => {
  const page = await app.open('<div id="editor" contenteditable>Text</div>');
  await app.inWorker(() => {
    chrome.action.openPopup = () => {
      throw new Error('openPopup requires a user gesture');
    };
  });
  await page.click('#editor');
  await app.menu(page);
  const popup = await until(() => app.context.pages().find((open) => open.url().includes('popup.html')), 'the window');
  const phrase = await popup.locator('.phrase').first().textContent();
  await popup.getByLabel('Copy phrase 1').click();
  await expect
    .poll(async () => (await app.stored('session')).recent)
    .toMatchObject([{ text: phrase, origin: 'https://shop.example' }]);
  expect(await app.clipboard()).toBe(phrase);
});

import { afterEach, expect, test, vi } from 'vitest';
import { watchReturnedPage } from '../../../lib/page/answer/returned-page';

vi.hoisted(() => vi.stubGlobal('PASSWORD_STEMS', 'passw'));
afterEach(() => vi.unstubAllGlobals());

// Chromium renders no page ahead in a tab that a test driver has attached to.
test('a page that the browser renders ahead tells the worker nothing until the user is shown it', async () => {
  const sendMessage = vi.fn(async () => null);
  const page = Object.assign(new EventTarget(), { prerendering: true });
  vi.stubGlobal('chrome', { runtime: { sendMessage } });
  vi.stubGlobal('document', page);
  const watching = watchReturnedPage();
  await new Promise(setImmediate);
  expect(sendMessage).not.toHaveBeenCalled();
  page.dispatchEvent(new Event('prerenderingchange'));
  await watching;
  expect(sendMessage.mock.calls).toEqual([[{ type: 'awaited' }]]);
});

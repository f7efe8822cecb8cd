import browser from 'webextension-polyfill';

/** Tabs that were open before an installation or an update have no working sentinel until they are given one. */
export async function postSentinels(): Promise<void> {
  const tabs = await browser.tabs.query({ discarded: false });
  // Some tabs are closed to extensions.
  await Promise.allSettled(
    tabs.map(({ id }) =>
      browser.scripting.executeScript({ target: { tabId: id as number, allFrames: true }, files: ['/sentinel.js'] }),
    ),
  );
}

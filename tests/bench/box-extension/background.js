// The offer's baseline: the least that an extension can do to show a box while keeping its code out of idle pages.
chrome.runtime.onMessage.addListener((_, { tab }) => {
  chrome.scripting.executeScript({ target: { tabId: tab.id }, files: ['box.js'], injectImmediately: true });
});

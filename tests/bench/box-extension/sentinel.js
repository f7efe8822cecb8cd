addEventListener('focusin', () => chrome.runtime.sendMessage({}));

import browser from 'webextension-polyfill';
import { defineBackground } from 'wxt/utils/define-background';
import { FILL } from '../lib/extension/fill-command';
import { tellTab } from '../lib/extension/messages';
import { resumeSync } from '../lib/extension/storage/records';
import { serveInbox } from '../lib/extension/storage/session/inbox';
import { RECENT_ALARM } from '../lib/extension/storage/session/recent';
import { watchVisits } from '../lib/extension/storage/session/visits';
import { shutOutContentScripts, watchSettings } from '../lib/extension/storage/watch-settings';
import { CLIPBOARD_ALARM, clearClipboard } from '../lib/extension/worker/clear-clipboard';
import { endPrivateSession } from '../lib/extension/worker/private-session';
import { watchUpdates } from '../lib/extension/worker/records/hold-updates';
import { changeMemory } from '../lib/extension/worker/records/memory';
import { watchTabs } from '../lib/extension/worker/records/toolbar-mark';
import { answerPosted, answerRequest } from '../lib/extension/worker/requests';
import { postSentinels } from '../lib/extension/worker/sentinels';
import { tellCards } from '../lib/extension/worker/tell-cards';
import { createMenu, fillFocused } from '../lib/extension/worker/triggers';
import { openWelcome } from '../lib/extension/worker/welcome';

export default defineBackground(() => {
  browser.runtime.onMessage.addListener(answerRequest);
  serveInbox(answerPosted);
  watchVisits(tellTab);
  watchTabs();
  watchUpdates();
  shutOutContentScripts();
  void resumeSync();

  browser.runtime.onInstalled.addListener(({ reason }) => {
    void createMenu();
    if (reason === 'install' || reason === 'update') void postSentinels();
    if (reason === 'install') void openWelcome();
  });
  browser.runtime.onStartup.addListener(() => void createMenu());
  browser.contextMenus.onClicked.addListener(({ menuItemId, frameId }, tab) => {
    if (menuItemId === FILL && tab?.id !== undefined) void fillFocused(tab.id, frameId);
  });
  browser.commands.onCommand.addListener((command, tab) => {
    if (command === FILL && tab?.id !== undefined) void fillFocused(tab.id);
  });
  browser.alarms.onAlarm.addListener(({ name }) => {
    if (name === RECENT_ALARM) void changeMemory();
    // The hidden page that has cleared the clipboard is closed with the next change, unless it holds an update back.
    if (name === CLIPBOARD_ALARM) void clearClipboard().then(() => changeMemory());
  });
  watchSettings((keys) => {
    if (keys.includes('preferences')) void changeMemory();
    void tellCards(keys);
  });
  browser.windows.onRemoved.addListener(() => void endPrivateSession());
});

import browser from 'webextension-polyfill';
import { defineBackground } from 'wxt/utils/define-background';
import { FILL } from '../lib/extension/fill-command';
import { tellTab } from '../lib/extension/messages';
import { serveInbox } from '../lib/extension/storage/session/inbox';
import { changeRecent, RECENT_ALARM } from '../lib/extension/storage/session/recent';
import { watchVisits } from '../lib/extension/storage/session/visits';
import { watchSettings } from '../lib/extension/storage/watch-settings';
import { ATTEMPTS_ALARM } from '../lib/extension/worker/answer-watch';
import { forgetAttempts } from '../lib/extension/worker/answers';
import { CLIPBOARD_ALARM, clearClipboard } from '../lib/extension/worker/clear-clipboard';
import { endPrivateSession } from '../lib/extension/worker/private-session';
import { answerPosted, answerRequest } from '../lib/extension/worker/requests';
import { postSentinels } from '../lib/extension/worker/sentinels';
import { createMenu, fillFocused } from '../lib/extension/worker/triggers';
import { openWelcome } from '../lib/extension/worker/welcome';

export default defineBackground(() => {
  browser.runtime.onMessage.addListener(answerRequest);
  serveInbox(answerPosted);
  watchVisits((tabId) => tellTab(tabId, 'changed'));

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
    if (name === RECENT_ALARM) void changeRecent();
    if (name === ATTEMPTS_ALARM || name === RECENT_ALARM) void forgetAttempts();
    if (name === CLIPBOARD_ALARM) void clearClipboard();
  });
  watchSettings((keys) => keys.includes('preferences') && Promise.all([changeRecent(), forgetAttempts()]));
  browser.windows.onRemoved.addListener(() => void endPrivateSession());
});

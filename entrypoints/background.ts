import browser from 'webextension-polyfill';
import { defineBackground } from 'wxt/utils/define-background';
import { CLIPBOARD_ALARM, clearClipboard } from '../lib/extension/clipboard';
import { postSentinels } from '../lib/extension/frames';
import { inTurn } from '../lib/extension/in-turn';
import { endPrivateSession, expireRecent, RECENT_ALARM } from '../lib/extension/recent';
import { answerRequest } from '../lib/extension/requests';
import { createMenu, FILL, fillFocused } from '../lib/extension/triggers';
import { openWelcome } from '../lib/extension/welcome';

export default defineBackground(() => {
  browser.runtime.onMessage.addListener(answerRequest);

  browser.runtime.onInstalled.addListener(({ reason }) => {
    void inTurn(createMenu);
    if (reason === 'install' || reason === 'update') void postSentinels();
    if (reason === 'install') void openWelcome();
  });
  browser.runtime.onStartup.addListener(() => void inTurn(createMenu));
  browser.contextMenus.onClicked.addListener(({ menuItemId, frameId }, tab) => {
    if (menuItemId === FILL && tab?.id !== undefined) void fillFocused(tab.id, frameId);
  });
  browser.commands.onCommand.addListener((command, tab) => {
    if (command === FILL && tab?.id !== undefined) void fillFocused(tab.id);
  });
  browser.alarms.onAlarm.addListener(({ name }) => {
    if (name === RECENT_ALARM) void inTurn(expireRecent);
    if (name === CLIPBOARD_ALARM) void clearClipboard();
  });
  browser.storage.sync.onChanged.addListener(() => void inTurn(expireRecent));
  browser.windows.onRemoved.addListener(() => void inTurn(endPrivateSession));
});

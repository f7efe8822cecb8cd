import browser from 'webextension-polyfill';
import type { Passphrase } from '../generator/passphrase';
import type { Sample } from '../rules/language/choose';
import type { FormPatterns } from '../rules/language/form-patterns';
import type { Statement } from '../rules/read/statement';
import type { Sources } from '../rules/sources';
import type { WordList } from '../wordlists/wordlist';
import type { RecentEntry } from './storage/recent';
import type { ImportedList, Preferences, SiteSettings } from './storage/schemas';
import type { SettingsFile } from './storage/settings-file';

export interface Site {
  host: string;
  settings: SiteSettings;
}

/** What a frame needs to know before it makes an offer. */
export interface Context {
  preferences: Preferences;
  site: Site;
  decimalMark: string;
  formWords: FormPatterns;
}

export type FillResult = 'filled' | 'lost' | 'readOnly' | 'noField' | 'refused';

type Nothing = Record<never, never>;

/** Each message to the worker, as [body, answer]. From a content script, the sender stands in for any site or window. */
export interface ToWorker {
  wake: [Nothing, unknown];
  context: [Sample, Context];
  sources: [Statement, Sources];
  /** One long string crosses faster than thousands of short ones. */
  wordList: [{ id: string }, Omit<WordList, 'words'> & { lines: string }];
  saveOwnSite: [{ settings: SiteSettings }, unknown];
  saveBelowFloor: [Pick<Preferences, 'belowFloor'>, unknown];
  rememberOwn: [Pick<RecentEntry, 'text' | 'action'>, unknown];
  remember: [Omit<RecentEntry, 'time'>, unknown];
  copied: [Nothing, unknown];
  practise: [{ pieces: string[] }, unknown];
  takePractice: [Nothing, string[]];
  listRecent: [{ incognito: boolean }, RecentEntry[]];
  clearRecent: [{ incognito?: boolean }, unknown];
  savePreferences: [{ changes: Partial<Preferences> }, unknown];
  saveSites: [{ changes: [string, SiteSettings][] }, unknown];
  addList: [{ list: ImportedList }, unknown];
  renameList: [{ id: string; name: string }, unknown];
  removeList: [{ id: string }, unknown];
  importSettings: [{ file: SettingsFile }, unknown];
  resetSettings: [Nothing, unknown];
}

/** Each message to the content script of one frame. */
export interface ToFrame {
  /** Answers whether the user can see what came of it. */
  fillFocused: [Nothing, boolean];
  describe: [Nothing, { host: string; sources: Sources } | null];
  fillWith: [{ phrase: Passphrase }, FillResult];
}

type Protocol<Map> = Record<keyof Map, [object, unknown]>;

export type Handlers<Map extends Protocol<Map>, Sender = unknown> = {
  [Type in keyof Map]: (body: Map[Type][0], sender: Sender) => Map[Type][1] | Promise<Map[Type][1]>;
};

export function askWorker<Type extends keyof ToWorker>(
  type: Type,
  body: ToWorker[Type][0],
): Promise<ToWorker[Type][1]> {
  return browser.runtime.sendMessage({ ...body, type });
}

export function askFrame<Type extends keyof ToFrame>(
  { tabId, frameId }: { tabId: number; frameId: number },
  type: Type,
  body: ToFrame[Type][0],
): Promise<ToFrame[Type][1]> {
  return browser.tabs.sendMessage(tabId, { ...body, type }, { frameId });
}

/** Only the extension's own pages and worker can send to a frame, so their messages need no checking. */
export function answerInFrame(handlers: Handlers<ToFrame>): void {
  browser.runtime.onMessage.addListener(async (message: unknown) =>
    handlers[(message as { type: keyof ToFrame }).type](message as never, undefined),
  );
}

/** True in a content script that an update has cut off from the extension. Every call into the browser then throws. */
export function isOrphaned(): boolean {
  return !browser.runtime?.id;
}

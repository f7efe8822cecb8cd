import browser, { type Runtime } from 'webextension-polyfill';
import type { Part } from '../generator/passphrase';
import type { Adjustment } from '../rules/adjustment';
import type { Sample } from '../rules/language/choose';
import type { FormPatterns } from '../rules/language/form-patterns';
import type { Statement } from '../rules/read/statement';
import type { Answer, Objection } from '../rules/refusal/answer';
import type { Sources } from '../rules/sources';
import type { WordList } from '../wordlists/wordlist';
import type { NumberStyle } from './i18n';
import type { PhraseEvent, RecentEntry, ShownPhrase, Whereabouts } from './recent-entries';
import type { ImportedList, Preferences, SiteSettings } from './storage/schemas';
import type { SettingsFile } from './storage/settings-file';
import type { Undo } from './storage/undo';

export interface Site {
  origin: string;
  host: string;
  settings: SiteSettings;
}

/** What came of the last fill of a frame's own origin, in its own tab. */
export interface LastFill {
  shape: string;
  fields: string[];
  outcome?: 'refused' | 'otherError';
  objection?: Objection;
  /** Its form was sent, and no page has reported on the answer. */
  isAwaited: boolean;
  /** Given only where it is to be offered again. */
  phrase?: ShownPhrase;
}

/** The last copy that was made through Wordroll. */
export interface LastCopy {
  time: number;
  /** Given only for a single phrase of the frame's own origin. */
  id?: string;
  /** Given only where it is to be offered. */
  phrase?: ShownPhrase;
}

/** A phrase for large type, and the site that it is for. */
export interface Enlarged {
  parts: Part[];
  host: string;
}

/** What a frame needs to know before it makes an offer. */
export interface Context {
  preferences: Preferences;
  site: Site;
  numberStyle: NumberStyle;
  formWords: FormPatterns;
  lastFill?: LastFill;
  lastCopy?: LastCopy;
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
  filled: [{ phrase: ShownPhrase; fields: string[]; baseline: string[]; keepable?: Adjustment }, unknown];
  formChanged: [{ baseline?: string[] }, unknown];
  cut: [{ length: number }, unknown];
  /**
   * A page has `loaded` or `changed`, has been `quiet` for a while, or the user has `returned` to its field. `shapes` are
   * those of its password fields' values. Answers whether the worker wants to hear more.
   */
  answer: [{ answer: Answer; shapes: string[]; moment: 'loaded' | 'changed' | 'quiet' | 'returned' }, boolean];
  keepOwnLessons: [Nothing, unknown];
  keepLessons: [{ origin: string; incognito: boolean }, unknown];
  rememberOwn: [{ event: PhraseEvent }, unknown];
  remember: [{ event: PhraseEvent; where: Whereabouts }, unknown];
  copied: [Nothing, unknown];
  practise: [{ pieces: string[] }, unknown];
  takePractice: [Nothing, string[]];
  enlarge: [Enlarged, unknown];
  takeEnlarged: [Nothing, Enlarged];
  clearRecent: [{ incognito?: boolean }, RecentEntry[]];
  restoreRecent: [{ entries: RecentEntry[] }, unknown];
  savePreferences: [{ changes: Partial<Preferences> }, unknown];
  saveSites: [{ changes: [string, SiteSettings][] }, Undo];
  addList: [{ list: ImportedList }, Undo];
  renameList: [{ id: string; name: string }, unknown];
  removeList: [{ id: string }, Undo];
  importSettings: [{ file: SettingsFile }, Undo];
  resetSettings: [Nothing, Undo];
  undo: [{ undo: Undo }, unknown];
}

/** Each message to the content script of one frame. */
export interface ToFrame {
  /** Answers whether the user can see what came of it. */
  fillFocused: [Nothing, boolean];
  /** Of the field that the popup would fill. Only one for a new password has `sources`. */
  describe: [Nothing, { origin: string; sources?: Sources } | null];
  /** A phrase has been copied, or rules have been pasted. */
  changed: [Nothing, unknown];
  /** The worker has judged the site's answer to the last fill. */
  answered: [Nothing, unknown];
  offerToKeep: [Nothing, unknown];
  fillWith: [{ phrase: ShownPhrase }, FillResult];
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

/** Tells every frame of a tab that has a content script. The tab may have none, or be gone. */
export function tellTab(tabId: number, type: 'changed'): void {
  if (tabId >= 0) browser.tabs.sendMessage(tabId, { type }).catch(() => undefined);
}

/**
 * Obeys only the extension's own pages and worker, whose messages need no checking. On the welcome page the content
 * script also hears what others send to the worker, and must leave that unanswered.
 */
export function answerInFrame(handlers: Handlers<ToFrame>): void {
  browser.runtime.onMessage.addListener((message: unknown, sender: Runtime.MessageSender) => {
    const { type } = message as { type: keyof ToFrame };
    if (!Object.hasOwn(handlers, type) || (sender.tab && !isOwnPage(sender.url))) return undefined;
    return Promise.resolve().then(() => handlers[type](message as never, undefined));
  });
}

/** The popup can be opened in a tab, so only the address tells a page of the extension from a web page. */
export function isOwnPage(url: string | undefined): boolean {
  return url?.startsWith(browser.runtime.getURL('')) ?? false;
}

/** True in a content script that an update has cut off from the extension. Every call into the browser then throws. */
export function isOrphaned(): boolean {
  return !browser.runtime?.id;
}

import browser, { type Runtime } from 'webextension-polyfill';
import type { Purpose } from '../generator/recipe';
import type { FormPatterns } from '../rules/language/form-patterns';
import type { Sources } from '../rules/sources';
import type { Place, ShownPhrase } from './record/record';
import type { LastExits, LastFill } from './record/views';
import type { Preferences, SiteSettings } from './storage/schemas';

export interface Site {
  origin: string;
  host: string;
  settings: SiteSettings;
}

/** A phrase for a page of its own, and where it came from. */
export interface Handover {
  phrase: ShownPhrase;
  place: Place;
  /** The account or network that it was filled for. */
  account?: string;
}

/** What a frame needs to know before it makes an offer. */
export interface Context extends LastExits {
  preferences: Preferences;
  site: Site;
  formWords: FormPatterns;
  lastFill?: LastFill;
}

/** `partial` has left a field alone that holds a text of its own. `length` is the most that the field takes. */
export type FillResult =
  | { kind: 'filled' | 'partial' | 'lost' | 'readOnly' | 'noField' }
  /** The page has `cut` the phrase; it was not written since it is `tooLong`; or it is whole in a `shortLogin`. */
  | { kind: 'cut' | 'tooLong' | 'shortLogin'; length: number };

export const LONGEST_MESSAGE = 2000;

/** The user's word on a phrase, with the site's message if they have pasted it. Without `worked`, it is taken back. */
export interface Ruling {
  id: string;
  worked?: boolean;
  message?: string;
  lang?: string;
}

export type Destination = 'form' | 'cursor' | 'box';

type Nothing = Record<never, never>;

/** Each message to the content script of one frame. */
export interface ToFrame {
  /** Answers whether the user can see what came of it. */
  fillFocused: [Nothing, boolean];
  /** The frame's origin, if it has a password field. `sources` are those of its field for a new password. */
  describe: [Nothing, { origin: string; sources?: Sources; purpose?: Purpose } | null];
  /** The same of the box that has the cursor, read for this purpose, unless it is a password field. */
  describeBox: [{ purpose: Purpose }, { origin: string; sources: Sources } | null];
  /** Something that an offer depends on has changed. */
  changed: [{ hasNewLists?: boolean }, unknown];
  /** The worker has judged the site's answer to the last fill. */
  answered: [{ offersToKeep: boolean }, unknown];
  /** Into the form for a new password, the password field that has the cursor, or the box that has it, if the frame still has this origin. */
  fillWith: [{ phrase: ShownPhrase; into: Destination; origin: string }, FillResult];
}

type Handlers = { [Type in keyof ToFrame]: (body: ToFrame[Type][0]) => ToFrame[Type][1] | Promise<ToFrame[Type][1]> };

export function askFrame<Type extends keyof ToFrame>(
  { tabId, frameId }: { tabId: number; frameId: number },
  type: Type,
  body: ToFrame[Type][0],
): Promise<ToFrame[Type][1]> {
  return browser.tabs.sendMessage(tabId, { ...body, type }, { frameId });
}

/** Tells every frame of a tab that has a content script. The tab may have none, or be gone. */
export function tellTab(tabId: number, news: ToFrame['changed'][0] = {}): void {
  if (tabId >= 0) browser.tabs.sendMessage(tabId, { ...news, type: 'changed' }).catch(() => undefined);
}

/**
 * Obeys only the extension's own pages and worker, whose messages need no checking. On the welcome page the content
 * script also hears what others send to the worker, and must leave that unanswered.
 */
export function answerInFrame(handlers: Handlers): void {
  browser.runtime.onMessage.addListener((message: unknown, sender: Runtime.MessageSender) => {
    const { type } = message as { type: keyof ToFrame };
    if (!Object.hasOwn(handlers, type) || (sender.tab && !isOwnPage(sender.url))) return undefined;
    return Promise.resolve().then(() => handlers[type](message as never));
  });
}

const OWN_PAGES = browser.runtime.getURL('');

/** The popup can be opened in a tab, so only the address tells a page of the extension from a web page. */
export function isOwnPage(url: string | undefined): boolean {
  return url?.startsWith(OWN_PAGES) ?? false;
}

/** True in a content script that an update has cut off from the extension. Every call into the browser then throws. */
export function isOrphaned(): boolean {
  return !browser.runtime?.id;
}

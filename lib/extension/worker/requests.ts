import * as v from 'valibot';
import browser, { type Runtime } from 'webextension-polyfill';
import { formPatternsOf } from '../../rules/language/form-patterns';
import { DEFAULT_LIST } from '../../wordlists/wordlist';
import { hostOf, originOf } from '../addresses';
import { inject } from '../frames';
import { loadLanguages } from '../load-languages';
import { loadWordList } from '../load-wordlist';
import { type Enlarged, type Handlers, isOwnPage, type ToWorker } from '../messages';
import { addLists, removeList, renameList } from '../storage/imported-lists';
import { loadPreferences } from '../storage/preferences';
import { commit } from '../storage/records';
import { loadNumberStyle } from '../storage/session/number-style';
import { clearRecent, restoreRecent } from '../storage/session/recent';
import { importSettings, resetSettings } from '../storage/settings-file';
import { changeSites, loadSites } from '../storage/sites';
import { undoing } from '../storage/undo';
import {
  type Asker,
  forgetAttempts,
  keepLessons,
  lastFillOf,
  noteAnswer,
  noteCut,
  noteFill,
  noteForm,
} from './answers';
import { scheduleClipboardClearing } from './clear-clipboard';
import { lastCopyOf, remember } from './copies';
import { sourcesFor } from './frame-sources';
import { GUARDS } from './guards';
import { handoverTo } from './handover';
import { savePreferences } from './save-preferences';

type Sender = Runtime.MessageSender & { origin?: string };

const practice = handoverTo<string[]>('/practice.html', []);
const largeType = handoverTo<Enlarged>('/large.html', { parts: [], host: '' });

const HANDLERS: Handlers<ToWorker, Sender> = {
  wake: async (_, { tab, frameId = 0 }) => {
    const injecting = inject({ tabId: tab?.id as number, frameId });
    // A worker that has just started gets ready what every offer needs, while the content script starts.
    void loadLanguages({ lang: '', text: '' }).then(formPatternsOf);
    void loadWordList(DEFAULT_LIST);
    void loadNumberStyle();
    await injecting;
  },
  context: async (sample, sender) => {
    const asker = askerOf(sender);
    const host = hostOf(asker.origin);
    const [preferences, sites, languages, lastFill, lastCopy, numberStyle] = await Promise.all([
      loadPreferences(),
      loadSites(),
      loadLanguages(sample),
      lastFillOf(asker),
      lastCopyOf(asker),
      loadNumberStyle(),
    ]);
    const site = { origin: asker.origin, host, settings: sites.get(host) ?? {} };
    return { preferences, site, lastFill, lastCopy, numberStyle, formWords: formPatternsOf(languages) };
  },
  sources: (statement, sender) => sourcesFor(statement, askerOf(sender)),
  filled: (fill, sender) => noteFill(fill, askerOf(sender)),
  formChanged: (change, sender) => noteForm(change, askerOf(sender)),
  cut: (cut, sender) => noteCut(cut, askerOf(sender)),
  answer: (report, sender) => noteAnswer(report, askerOf(sender)),
  keepOwnLessons: (_, sender) => keepLessons(askerOf(sender)),
  keepLessons,
  wordList: ({ id }) => loadWordList(id).then(({ words, ...rest }) => ({ ...rest, lines: words.join('\n') })),
  saveOwnSite: async ({ settings }, sender) =>
    void (await commit(changeSites([[hostOf(frameOrigin(sender)), settings]]))),
  saveBelowFloor: savePreferences,
  rememberOwn: ({ event }, sender) => remember(event, askerOf(sender)),
  copied: scheduleClipboardClearing,
  remember: ({ event, where }) => remember(event, where),
  practise: ({ pieces }) => practice.open(pieces),
  takePractice: (_, { tab }) => practice.take(tab?.id),
  enlarge: largeType.open,
  takeEnlarged: (_, { tab }) => largeType.take(tab?.id),
  clearRecent: async ({ incognito }) => {
    await forgetAttempts((place) => place.incognito === (incognito ?? place.incognito));
    return clearRecent(incognito);
  },
  restoreRecent: ({ entries }) => restoreRecent(entries),
  savePreferences: ({ changes }) => savePreferences(changes),
  saveSites: ({ changes }) => commit(changeSites(changes)),
  addList: ({ list }) => commit(addLists([list])),
  renameList: ({ id, name }) => commit(renameList(id, name)),
  removeList: ({ id }) => commit(removeList(id)),
  importSettings: ({ file }) => commit(importSettings(file)),
  resetSettings: () => commit(resetSettings()),
  undo: ({ undo }) => commit(undoing(undo)),
};

/** A blank frame has its parent's origin; a sandboxed one has none, and is known by its address. */
function frameOrigin({ origin, url }: Sender): string {
  return originOf(origin && origin !== 'null' ? origin : url);
}

function askerOf(sender: Sender): Asker {
  const { tab, frameId = 0 } = sender;
  return {
    origin: frameOrigin(sender),
    pageOrigin: originOf(tab?.url),
    incognito: tab?.incognito ?? false,
    tabId: tab?.id ?? -1,
    frameId,
  };
}

export async function answerRequest(message: unknown, sender: Sender): Promise<unknown> {
  const { type } = v.parse(v.object({ type: v.picklist(Object.keys(GUARDS) as (keyof ToWorker)[]) }), message);
  const { from, body } = GUARDS[type];
  if (sender.id !== browser.runtime.id || (from === 'page' && !isOwnPage(sender.url)))
    throw new Error(`Not allowed: ${type}`);
  return HANDLERS[type](v.parse(body, message) as never, sender);
}

/** Only the extension's own pages can write to the inbox. */
export function answerPosted(message: unknown): Promise<unknown> {
  return answerRequest(message, { id: browser.runtime.id, url: browser.runtime.getURL('') });
}

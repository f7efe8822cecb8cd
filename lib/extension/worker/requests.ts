import * as v from 'valibot';
import browser, { type Runtime } from 'webextension-polyfill';
import { formPatternsOf } from '../../rules/language/form-patterns';
import { DEFAULT_LIST } from '../../wordlists/wordlist';
import { hostOf, OPAQUE, originOf } from '../addresses';
import { inject } from '../frames';
import { loadLanguages } from '../load-languages';
import { loadWordList } from '../load-wordlist';
import { type Handlers, isOwnPage, type ToWorker } from '../messages';
import type { PhraseEvent } from '../record/advance';
import type { Place } from '../record/record';
import { findLastFill, viewLastExits, viewLastFill } from '../record/views';
import { addLists, removeList, renameList } from '../storage/imported-lists';
import { loadPreferences } from '../storage/preferences';
import { commit } from '../storage/records';
import { loadNumberStyle } from '../storage/session/number-style';
import { settledMemory } from '../storage/session/recent';
import { importSettings, resetSettings } from '../storage/settings-file';
import { changeSites, loadSites, saveSite } from '../storage/sites';
import { undoing } from '../storage/undo';
import { scheduleClipboardClearing } from './clear-clipboard';
import { sourcesFor } from './frame-sources';
import { GUARDS } from './guards';
import { openPageFor, takeHandover } from './handover';
import { hearAnswer, hearCut, hearUser, keepLessons } from './records/answers';
import { clearMemory, remember, restoreMemory } from './records/memory';
import { savePreferences } from './save-preferences';

type Sender = Runtime.MessageSender & { origin?: string };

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
    const place = locate(sender);
    const host = hostOf(place.origin);
    const [preferences, sites, languages, { recent }, numberStyle] = await Promise.all([
      loadPreferences(),
      loadSites(place.incognito),
      loadLanguages(sample),
      settledMemory(),
      loadNumberStyle(),
    ]);
    const last = findLastFill(recent, place, Date.now());
    return {
      ...viewLastExits(recent, place, Date.now()),
      lastFill: last && viewLastFill(last),
      site: { origin: place.origin, host, settings: sites.get(host) ?? {} },
      formWords: formPatternsOf(languages),
      preferences,
      numberStyle,
    };
  },
  sources: (statement, sender) => sourcesFor(statement, locate(sender)),
  report: ({ event }, sender) => enter(event, locate(sender)),
  remember: ({ event, place }) => enter(event, place),
  awaited: async (_, sender) => {
    const last = findLastFill((await settledMemory()).recent, locate(sender), Date.now());
    return last ? { id: last.id, shape: last.shape, fields: last.fill.fields } : null;
  },
  answer: (sighting, sender) => hearAnswer(sighting, locate(sender)),
  cut: (cut, sender) => hearCut(cut, locate(sender)),
  ruleOwn: (ruling, sender) => hearUser(ruling, locate(sender)),
  rule: (ruling) => hearUser(ruling, ruling.place),
  keepOwnLessons: (_, sender) => keepLessons(locate(sender)),
  keepLessons,
  wordList: ({ id }) => loadWordList(id).then(({ words, ...rest }) => ({ ...rest, lines: words.join('\n') })),
  saveOwnSite: ({ settings }, sender) => saveSite(locate(sender), settings),
  saveBelowFloor: savePreferences,
  copied: scheduleClipboardClearing,
  practise: ({ phrase }, sender) => openPageFor({ type: 'practised', phrases: [phrase] }, locate(sender)),
  takeHandover: (_, { tab }) => takeHandover(tab?.id),
  clearRecent: ({ incognito }) => clearMemory(incognito),
  restoreRecent: ({ memory }) => restoreMemory(memory),
  savePreferences: ({ changes }) => savePreferences(changes),
  saveSites: ({ changes }) => commit(changeSites(changes)),
  addList: ({ list }) => commit(addLists([list])),
  renameList: ({ id, name }) => commit(renameList(id, name)),
  removeList: ({ id }) => commit(removeList(id)),
  importSettings: ({ file }) => commit(importSettings(file)),
  resetSettings: () => commit(resetSettings()),
  undo: ({ undo }) => commit(undoing(undo)),
};

async function enter(event: PhraseEvent, place: Place): Promise<void> {
  const [newest] = (await remember(event, place)).recent;
  openPageFor(event, place, newest?.fill?.account);
}

/** Where a message comes from. A blank frame has its parent's origin. A sandboxed one has none, whatever its address says. */
function locate({ origin, tab, frameId = 0 }: Sender): Place {
  return {
    origin: originOf(origin) || OPAQUE,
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

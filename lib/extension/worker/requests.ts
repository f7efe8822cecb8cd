import * as v from 'valibot';
import browser, { type Runtime } from 'webextension-polyfill';
import { formPatternsOf } from '../../rules/language/form-patterns';
import { hostOf, originOf } from '../addresses';
import { inject } from '../frames';
import { numberStyle } from '../i18n';
import { loadLanguages } from '../load-languages';
import { loadWordList } from '../load-wordlist';
import type { Handlers, ToWorker } from '../messages';
import { addLists, removeList, renameList } from '../storage/imported-lists';
import { loadPreferences } from '../storage/preferences';
import { clearRecent, listRecent, remember } from '../storage/recent';
import { commit } from '../storage/records';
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
import { sourcesFor } from './frame-sources';
import { GUARDS } from './guards';
import { openPractice, takePractice } from './practice-handover';
import { savePreferences } from './save-preferences';

type Sender = Runtime.MessageSender & { origin?: string };

const HANDLERS: Handlers<ToWorker, Sender> = {
  wake: async (_, { tab, frameId = 0 }) => {
    // Every page needs English, so a worker that has just started loads it while the content script starts.
    void loadLanguages({ lang: '', text: '' }).then(formPatternsOf);
    await inject({ tabId: tab?.id as number, frameId });
  },
  context: async (sample, sender) => {
    const host = hostOf(frameOrigin(sender));
    const [preferences, sites, languages, lastFill] = await Promise.all([
      loadPreferences(),
      loadSites(),
      loadLanguages(sample),
      lastFillOf(askerOf(sender)),
    ]);
    const site = { host, settings: sites.get(host) ?? {} };
    return { preferences, site, lastFill, numberStyle: numberStyle(), formWords: formPatternsOf(languages) };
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
  rememberOwn: (entry, sender) =>
    remember({ ...entry, origin: frameOrigin(sender), incognito: sender.tab?.incognito ?? false }),
  copied: scheduleClipboardClearing,
  remember,
  practise: ({ pieces }) => openPractice(pieces),
  takePractice: (_, { tab }) => takePractice(tab?.id),
  listRecent: ({ incognito }) => listRecent(incognito),
  clearRecent: ({ incognito }) =>
    Promise.all([
      clearRecent(incognito),
      forgetAttempts((place) => place.incognito === (incognito ?? place.incognito)),
    ]),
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
  return { origin: frameOrigin(sender), incognito: tab?.incognito ?? false, tabId: tab?.id ?? -1, frameId };
}

export async function answerRequest(message: unknown, sender: Sender): Promise<unknown> {
  const { type } = v.parse(v.object({ type: v.picklist(Object.keys(GUARDS) as (keyof ToWorker)[]) }), message);
  const { from, body } = GUARDS[type];
  // The popup can be opened in a tab, so only the address tells a page of the extension from a content script.
  const source = sender.url?.startsWith(browser.runtime.getURL('')) ? 'page' : 'frame';
  if (sender.id !== browser.runtime.id || (from !== 'either' && from !== source))
    throw new Error(`Not allowed: ${type}`);
  return HANDLERS[type](v.parse(body, message) as never, sender);
}

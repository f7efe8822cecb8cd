import * as v from 'valibot';
import browser, { type Runtime } from 'webextension-polyfill';
import { formPatternsOf } from '../../rules/language/form-patterns';
import { LONGEST_PASSWORD } from '../../rules/limits';
import { readStatement, sampleOf } from '../../rules/read/statement';
import { hostOf, originOf } from '../addresses';
import { inject } from '../frames';
import { loadHostSources } from '../host-sources';
import { decimalMark } from '../i18n';
import { loadLanguages } from '../load-languages';
import { loadWordList } from '../load-wordlist';
import type { Handlers, ToWorker } from '../messages';
import { addLists, removeList, renameList } from '../storage/imported-lists';
import { changePreferences, loadPreferences } from '../storage/preferences';
import { clearRecent, listRecent, remember } from '../storage/recent';
import { commit } from '../storage/records';
import { Host, ImportedListSchema, ListId, ListName, PreferencesSchema, SiteSchema } from '../storage/schemas';
import { importSettings, resetSettings, SettingsFileSchema } from '../storage/settings-file';
import { changeSites, loadSites } from '../storage/sites';
import { scheduleClipboardClearing } from './clear-clipboard';
import { openPractice, takePractice } from './practice-handover';

type Sender = Runtime.MessageSender & { origin?: string };

const phrase = {
  text: v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_PASSWORD)),
  action: v.picklist(['filled', 'copied']),
};

const StatementSchema = v.object({
  fields: v.array(
    v.object({ minLength: v.number(), maxLength: v.number(), pattern: v.string(), passwordRules: v.string() }),
  ),
  passages: v.array(v.object({ text: v.string(), distant: v.optional(v.boolean()) })),
  lang: v.string(),
  numeric: v.boolean(),
});

/** A content script lives in a page's process, and is trusted no further than that page's own affairs. */
const GUARDS: {
  [Type in keyof ToWorker]: { from: 'frame' | 'page' | 'either'; body: v.GenericSchema<unknown, ToWorker[Type][0]> };
} = {
  wake: { from: 'frame', body: v.object({}) },
  context: { from: 'frame', body: v.object({ lang: v.string(), text: v.string() }) },
  sources: { from: 'frame', body: StatementSchema },
  wordList: { from: 'frame', body: v.object({ id: ListId }) },
  saveOwnSite: { from: 'frame', body: v.object({ settings: SiteSchema }) },
  saveBelowFloor: { from: 'frame', body: v.pick(PreferencesSchema, ['belowFloor']) },
  rememberOwn: { from: 'frame', body: v.object(phrase) },
  copied: { from: 'either', body: v.object({}) },
  remember: { from: 'page', body: v.object({ ...phrase, origin: v.string(), incognito: v.boolean() }) },
  practise: { from: 'page', body: v.object({ pieces: v.array(v.string()) }) },
  takePractice: { from: 'page', body: v.object({}) },
  listRecent: { from: 'page', body: v.object({ incognito: v.boolean() }) },
  clearRecent: { from: 'page', body: v.object({ incognito: v.optional(v.boolean()) }) },
  savePreferences: { from: 'page', body: v.object({ changes: v.partial(PreferencesSchema) }) },
  saveSites: { from: 'page', body: v.object({ changes: v.array(v.tuple([Host, SiteSchema])) }) },
  addList: { from: 'page', body: v.object({ list: ImportedListSchema }) },
  renameList: { from: 'page', body: v.object({ id: ListId, name: ListName }) },
  removeList: { from: 'page', body: v.object({ id: ListId }) },
  importSettings: { from: 'page', body: v.object({ file: SettingsFileSchema }) },
  resetSettings: { from: 'page', body: v.object({}) },
};

const HANDLERS: Handlers<ToWorker, Sender> = {
  wake: async (_, { tab, frameId = 0 }) => {
    // Every page needs English, so a worker that has just started loads it while the content script starts.
    void loadLanguages({ lang: '', text: '' }).then(formPatternsOf);
    await inject({ tabId: tab?.id as number, frameId });
  },
  context: async (sample, sender) => {
    const host = hostOf(frameOrigin(sender));
    const [preferences, sites, languages] = await Promise.all([loadPreferences(), loadSites(), loadLanguages(sample)]);
    return {
      preferences,
      site: { host, settings: sites.get(host) ?? {} },
      decimalMark: decimalMark(),
      formWords: formPatternsOf(languages),
    };
  },
  sources: async (statement, sender) => {
    const loading = loadHostSources(hostOf(frameOrigin(sender)));
    return { page: readStatement(statement, await loadLanguages(sampleOf(statement))), ...(await loading) };
  },
  wordList: ({ id }) => loadWordList(id).then(({ words, ...rest }) => ({ ...rest, lines: words.join('\n') })),
  saveOwnSite: ({ settings }, sender) => commit(changeSites([[hostOf(frameOrigin(sender)), settings]])),
  saveBelowFloor: (changes) => commit(changePreferences(changes)),
  rememberOwn: (entry, sender) =>
    remember({ ...entry, origin: frameOrigin(sender), incognito: sender.tab?.incognito ?? false }),
  copied: scheduleClipboardClearing,
  remember,
  practise: ({ pieces }) => openPractice(pieces),
  takePractice: (_, { tab }) => takePractice(tab?.id),
  listRecent: ({ incognito }) => listRecent(incognito),
  clearRecent: ({ incognito }) => clearRecent(incognito),
  savePreferences: ({ changes }) => commit(changePreferences(changes)),
  saveSites: ({ changes }) => commit(changeSites(changes)),
  addList: ({ list }) => commit(addLists([list])),
  renameList: ({ id, name }) => commit(renameList(id, name)),
  removeList: ({ id }) => commit(removeList(id)),
  importSettings: ({ file }) => commit(importSettings(file)),
  resetSettings: () => commit(resetSettings()),
};

/** A blank frame has its parent's origin; a sandboxed one has none, and is known by its address. */
function frameOrigin({ origin, url }: Sender): string {
  return originOf(origin && origin !== 'null' ? origin : url);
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

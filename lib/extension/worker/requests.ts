import * as v from 'valibot';
import browser, { type Runtime } from 'webextension-polyfill';
import { compileFormWords } from '../../rules/language/form-patterns';
import { DEFAULT_LIST } from '../../wordlists/wordlist';
import { OPAQUE, parseOrigin } from '../addresses';
import { inject } from '../frames';
import { loadLanguages } from '../load-languages';
import { loadWordList } from '../load-wordlist';
import { isOwnPage } from '../messages';
import type { PhraseEvent } from '../record/advance';
import type { Place } from '../record/record';
import { findLastFill, findLastWrite } from '../record/views';
import { addLists, removeList, renameList } from '../storage/imported-lists';
import { commit } from '../storage/records';
import { Host, ImportedListSchema, ListId, ListName, PreferencesSchema, SiteSchema } from '../storage/schemas';
import { type Memory, settledMemory } from '../storage/session/recent';
import { importSettings, resetSettings, SettingsFileSchema } from '../storage/settings-file';
import { changeSites, saveSite } from '../storage/sites';
import { UndoSchema, undoing } from '../storage/undo';
import { scheduleClipboardClearing } from './clear-clipboard';
import { loadContext, sourcesFor } from './frame-sources';
import { openPageFor, takeHandover } from './handover';
import {
  AnswerSchema,
  CutSchema,
  MarkSchema,
  PhraseSchema,
  PlaceSchema,
  ReportSchema,
  RulingSchema,
  StatementSchema,
} from './message-schemas';
import { hearAnswer, hearCut, hearUser, keepLessons } from './records/answers';
import { clearMemory, remember, restoreMemory } from './records/memory';
import { savePreferences } from './save-preferences';
import { nameSites } from './site-names';

type Sender = Runtime.MessageSender & { origin?: string };

interface Request<Body, Answer> {
  from: 'frame' | 'page';
  schema: v.GenericSchema<Body, unknown>;
  handle(body: never, place: Place): Answer;
}

const allow =
  (from: 'frame' | 'page') =>
  <Entries extends v.ObjectEntries, Answer>(
    entries: Entries,
    handle: (body: v.InferOutput<v.ObjectSchema<Entries, undefined>>, place: Place) => Answer,
  ): Request<v.InferInput<v.ObjectSchema<Entries, undefined>>, Answer> => ({ from, schema: v.object(entries), handle });

/** A content script lives in a page's process, and is trusted no further than its own place, which the browser names. */
const fromFrame = allow('frame');
/** The extension's own pages, which may also send what a frame may. */
const fromPage = allow('page');

/** Each message to the worker: who may send it, the shape of its body, and its answer. */
const REQUESTS = {
  wake: fromFrame({}, async (_, { tabId, frameId = 0 }) => {
    const injecting = inject({ tabId, frameId });
    // A worker that has just started gets ready what every offer needs, while the content script starts.
    void loadLanguages({ lang: '', text: '' }).then(compileFormWords);
    void settledMemory();
    await injecting;
    // Any sooner, it would hold up the frame's first question.
    void loadWordList(DEFAULT_LIST);
  }),
  context: fromFrame({ lang: v.string(), text: v.string() }, loadContext),
  sources: fromFrame(StatementSchema.entries, sourcesFor),
  // One long string crosses faster than thousands of short ones.
  wordList: fromFrame({ id: ListId }, ({ id }) =>
    loadWordList(id).then(({ words, ...rest }) => ({ ...rest, lines: words.join('\n') })),
  ),
  saveOwnSite: fromFrame({ settings: SiteSchema }, ({ settings }, place) => saveSite(place, settings)),
  saveBelowFloor: fromFrame({ belowFloor: PreferencesSchema.entries.belowFloor }, savePreferences),
  report: fromFrame({ event: ReportSchema }, ({ event }, place) => enter(event, place)),
  /** The fill whose answer a page that has just loaded may be. */
  awaited: fromFrame({}, async (_, place) => {
    const [{ recent }, now] = [await settledMemory(), Date.now()];
    const last = findLastFill(recent, place, now) ?? findLastWrite(recent, place, now);
    return last ? { id: last.id, shape: last.shape, fields: last.fill.fields } : null;
  }),
  answer: fromFrame(AnswerSchema.entries, hearAnswer),
  cut: fromFrame(CutSchema.entries, hearCut),
  ruleOwn: fromFrame(RulingSchema.entries, hearUser),
  keepOwnLessons: fromFrame({}, (_, place) => keepLessons(place)),
  copied: fromFrame({}, scheduleClipboardClearing),

  remember: fromPage({ event: v.union([ReportSchema, MarkSchema]), place: PlaceSchema }, ({ event, place }) =>
    enter(event, place),
  ),
  rule: fromPage({ ...RulingSchema.entries, place: PlaceSchema }, (ruling) => hearUser(ruling, ruling.place)),
  keepLessons: fromPage({ origin: v.string(), incognito: v.boolean() }, keepLessons),
  /** For a master password, which enters no record. */
  practise: fromPage({ phrase: PhraseSchema }, ({ phrase }, place) =>
    openPageFor({ type: 'practised', phrases: [phrase] }, place),
  ),
  nameSites: fromPage({ origins: v.array(v.string()) }, ({ origins }) => nameSites(origins)),
  takeHandover: fromPage({}, (_, { tabId }) => takeHandover(tabId)),
  clearRecent: fromPage({ incognito: v.optional(v.boolean()) }, ({ incognito }) => clearMemory(incognito)),
  // A page hands back what the worker itself gave it.
  restoreRecent: fromPage({ memory: v.custom<Memory>(Boolean) }, ({ memory }) => restoreMemory(memory)),
  savePreferences: fromPage({ changes: v.partial(PreferencesSchema) }, ({ changes }) => savePreferences(changes)),
  saveSites: fromPage({ changes: v.array(v.tuple([Host, SiteSchema])) }, ({ changes }) => commit(changeSites(changes))),
  addList: fromPage({ list: ImportedListSchema }, ({ list }) => commit(addLists([list]))),
  renameList: fromPage({ id: ListId, name: ListName }, ({ id, name }) => commit(renameList(id, name))),
  removeList: fromPage({ id: ListId }, ({ id }) => commit(removeList(id))),
  importSettings: fromPage({ file: SettingsFileSchema }, ({ file }) => commit(importSettings(file))),
  resetSettings: fromPage({}, () => commit(resetSettings())),
  undo: fromPage({ undo: UndoSchema }, ({ undo }) => commit(undoing(undo))),
};

/** Each message as [body, answer]. */
export type ToWorker = {
  [Type in keyof typeof REQUESTS]: (typeof REQUESTS)[Type] extends Request<infer Body, infer Answer>
    ? [Body & object, Awaited<Answer>]
    : never;
};

async function enter(event: PhraseEvent, place: Place): Promise<void> {
  const [newest] = (await remember(event, place)).recent;
  openPageFor(event, place, newest?.fill?.account);
}

/** Where a message comes from. A blank frame has its parent's origin. A sandboxed one has none, whatever its address says. */
function locate({ origin, tab, frameId = 0 }: Sender): Place {
  return {
    origin: parseOrigin(origin) || OPAQUE,
    pageOrigin: parseOrigin(tab?.url),
    incognito: tab?.incognito ?? false,
    tabId: tab?.id ?? -1,
    frameId,
  };
}

export async function answerRequest(message: unknown, sender: Sender): Promise<unknown> {
  const { type } = v.parse(v.object({ type: v.picklist(Object.keys(REQUESTS) as (keyof ToWorker)[]) }), message);
  const { from, schema, handle } = REQUESTS[type];
  if (sender.id !== browser.runtime.id || (from === 'page' && !isOwnPage(sender.url)))
    throw new Error(`Not allowed: ${type}`);
  return handle(v.parse(schema, message) as never, locate(sender));
}

/** Only the extension's own pages can write to the inbox. */
export function answerPosted(message: unknown): Promise<unknown> {
  return answerRequest(message, { id: browser.runtime.id, url: browser.runtime.getURL('') });
}

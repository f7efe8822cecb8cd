import * as v from 'valibot';
import { BATCH } from '../../generator/generate';
import { LONGEST_PASSWORD } from '../../rules/limits';
import type { ToWorker } from '../messages';
import { ENDINGS, EXITS } from '../recent-entries';
import { Host, ImportedListSchema, ListId, ListName, PreferencesSchema, SiteSchema } from '../storage/schemas';
import { SettingsFileSchema } from '../storage/settings-file';
import { UndoSchema } from '../storage/undo';

const StatementSchema = v.object({
  fields: v.array(
    v.object({ minLength: v.number(), maxLength: v.number(), pattern: v.string(), passwordRules: v.string() }),
  ),
  passages: v.array(v.object({ text: v.string(), distant: v.optional(v.boolean()) })),
  lang: v.string(),
  numeric: v.boolean(),
});

const lines = v.pipe(v.array(v.pipe(v.string(), v.maxLength(1000))), v.maxLength(1000));
const PartSchema = v.union([
  v.object({ kind: v.literal('word'), text: v.string(), index: v.number() }),
  v.object({
    kind: v.picklist(['separator', 'letter', 'digit', 'symbol']),
    text: v.string(),
    inTail: v.optional(v.boolean()),
  }),
]);
const Parts = v.pipe(v.array(PartSchema), v.maxLength(LONGEST_PASSWORD));
const Id = v.pipe(v.string(), v.maxLength(64));
const PhraseSchema = v.object({
  id: Id,
  text: v.pipe(v.string(), v.maxLength(LONGEST_PASSWORD)),
  bits: v.number(),
  parts: Parts,
});
const EventSchema = v.union([
  v.object({ action: v.picklist(EXITS), phrases: v.pipe(v.array(PhraseSchema), v.maxLength(BATCH.max)) }),
  v.object({ action: v.picklist([...ENDINGS, 'notCopied']), id: Id }),
]);
const WhereSchema = v.object({ origin: v.string(), pageOrigin: v.string(), tabId: v.number(), incognito: v.boolean() });
const EntrySchema = v.object({
  ...PhraseSchema.entries,
  ...WhereSchema.entries,
  action: v.picklist([...EXITS, ...ENDINGS]),
  time: v.number(),
  filledAt: v.optional(v.number()),
  copy: v.optional(v.object({ time: v.number(), tabId: v.number(), inBatch: v.boolean() })),
});
const FilledSchema = v.object({
  phrase: PhraseSchema,
  fields: lines,
  baseline: lines,
  keepable: v.optional(v.omit(SiteSchema, ['offers', 'dismissed'])),
});
const LineSchema = v.object({
  text: v.pipe(v.string(), v.maxLength(1000)),
  field: v.optional(v.string()),
  tone: v.optional(v.picklist(['error', 'alert', 'link'])),
  isStale: v.optional(v.boolean()),
});
const AnswerSchema = v.object({
  answer: v.object({
    lang: v.string(),
    lines: v.pipe(v.array(LineSchema), v.maxLength(1000)),
    fields: v.array(
      v.object({ key: v.string(), isPassword: v.boolean(), isInvalid: v.boolean(), hasValue: v.boolean() }),
    ),
  }),
  shapes: v.array(v.string()),
  moment: v.picklist(['loaded', 'changed', 'quiet', 'returned']),
});

/**
 * A content script lives in a page's process, and is trusted no further than that page's own affairs. The extension's
 * own pages may also send what a frame may.
 */
export const GUARDS: {
  [Type in keyof ToWorker]: { from: 'frame' | 'page'; body: v.GenericSchema<unknown, ToWorker[Type][0]> };
} = {
  wake: { from: 'frame', body: v.object({}) },
  context: { from: 'frame', body: v.object({ lang: v.string(), text: v.string() }) },
  sources: { from: 'frame', body: StatementSchema },
  wordList: { from: 'frame', body: v.object({ id: ListId }) },
  saveOwnSite: { from: 'frame', body: v.object({ settings: SiteSchema }) },
  saveBelowFloor: { from: 'frame', body: v.pick(PreferencesSchema, ['belowFloor']) },
  filled: { from: 'frame', body: FilledSchema },
  formChanged: { from: 'frame', body: v.object({ baseline: v.optional(lines) }) },
  cut: { from: 'frame', body: v.object({ length: v.pipe(v.number(), v.integer(), v.minValue(1)) }) },
  answer: { from: 'frame', body: AnswerSchema },
  keepOwnLessons: { from: 'frame', body: v.object({}) },
  keepLessons: { from: 'page', body: v.object({ origin: v.string(), incognito: v.boolean() }) },
  rememberOwn: { from: 'frame', body: v.object({ event: EventSchema }) },
  copied: { from: 'frame', body: v.object({}) },
  remember: { from: 'page', body: v.object({ event: EventSchema, where: WhereSchema }) },
  practise: { from: 'frame', body: v.object({ pieces: v.array(v.string()) }) },
  takePractice: { from: 'page', body: v.object({}) },
  enlarge: { from: 'frame', body: v.object({ parts: Parts, host: v.string() }) },
  takeEnlarged: { from: 'page', body: v.object({}) },
  restoreRecent: { from: 'page', body: v.object({ entries: v.array(EntrySchema) }) },
  clearRecent: { from: 'page', body: v.object({ incognito: v.optional(v.boolean()) }) },
  savePreferences: { from: 'page', body: v.object({ changes: v.partial(PreferencesSchema) }) },
  saveSites: { from: 'page', body: v.object({ changes: v.array(v.tuple([Host, SiteSchema])) }) },
  addList: { from: 'page', body: v.object({ list: ImportedListSchema }) },
  renameList: { from: 'page', body: v.object({ id: ListId, name: ListName }) },
  removeList: { from: 'page', body: v.object({ id: ListId }) },
  importSettings: { from: 'page', body: v.object({ file: SettingsFileSchema }) },
  resetSettings: { from: 'page', body: v.object({}) },
  undo: { from: 'page', body: v.object({ undo: UndoSchema }) },
};

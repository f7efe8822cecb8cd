import * as v from 'valibot';
import { LONGEST_PASSWORD } from '../../rules/limits';
import type { ToWorker } from '../messages';
import { Host, ImportedListSchema, ListId, ListName, PreferencesSchema, SiteSchema } from '../storage/schemas';
import { SettingsFileSchema } from '../storage/settings-file';
import { UndoSchema } from '../storage/undo';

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

const lines = v.pipe(v.array(v.pipe(v.string(), v.maxLength(1000))), v.maxLength(1000));
const PartSchema = v.union([
  v.object({ kind: v.literal('word'), text: v.string(), index: v.number() }),
  v.object({
    kind: v.picklist(['separator', 'letter', 'digit', 'symbol']),
    text: v.string(),
    inTail: v.optional(v.boolean()),
  }),
]);
const FilledSchema = v.object({
  phrase: v.object({
    text: phrase.text,
    bits: v.number(),
    parts: v.pipe(v.array(PartSchema), v.maxLength(LONGEST_PASSWORD)),
  }),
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

/** A content script lives in a page's process, and is trusted no further than that page's own affairs. */
export const GUARDS: {
  [Type in keyof ToWorker]: { from: 'frame' | 'page' | 'either'; body: v.GenericSchema<unknown, ToWorker[Type][0]> };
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
  undo: { from: 'page', body: v.object({ undo: UndoSchema }) },
};

import * as v from 'valibot';
import { BATCH } from '../../generator/generate';
import { PURPOSES } from '../../generator/purposes';
import { LONGEST_PASSWORD } from '../../rules/limits';
import { SUBJECTS } from '../../rules/read/statement';
import { LONGEST_MESSAGE, type ToWorker } from '../messages';
import { MOMENTS } from '../record/advance';
import { ENDINGS, EXITS } from '../record/record';
import { Host, ImportedListSchema, ListId, ListName, PreferencesSchema, SiteSchema } from '../storage/schemas';
import type { Memory } from '../storage/session/recent';
import { SettingsFileSchema } from '../storage/settings-file';
import { UndoSchema } from '../storage/undo';

const StatementSchema = v.object({
  fields: v.array(
    v.object({ minLength: v.number(), maxLength: v.number(), pattern: v.string(), passwordRules: v.string() }),
  ),
  passages: v.array(v.object({ text: v.string(), distant: v.optional(v.boolean()) })),
  lang: v.string(),
  numeric: v.boolean(),
  subject: v.picklist(SUBJECTS),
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
  purpose: v.optional(v.picklist(PURPOSES)),
  parts: Parts,
});
const Name = v.pipe(v.string(), v.maxLength(200));
const FormSchema = v.object({
  account: Name,
  label: Name,
  fields: lines,
  baseline: lines,
  keepable: v.optional(v.omit(SiteSchema, ['offers', 'dismissed'])),
});
const ReportSchema = v.union([
  v.object({ type: v.picklist(EXITS), phrases: v.pipe(v.array(PhraseSchema), v.maxLength(BATCH.max)) }),
  v.object({ type: v.literal('filled'), phrases: v.strictTuple([PhraseSchema]), form: FormSchema }),
  v.object({
    type: v.literal('sent'),
    id: Id,
    page: v.number(),
    isCertain: v.boolean(),
    baseline: lines,
    account: Name,
  }),
  v.object({ type: v.picklist([...ENDINGS, 'notCopied']), id: Id }),
]);
const MarkSchema = v.object({ type: v.literal('marked'), id: Id, isSaved: v.boolean() });
const PlaceSchema = v.object({ origin: v.string(), pageOrigin: v.string(), tabId: v.number(), incognito: v.boolean() });
const RulingSchema = v.object({
  id: Id,
  worked: v.optional(v.boolean()),
  message: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_MESSAGE))),
  lang: v.optional(Name),
});
const LineSchema = v.object({
  text: v.pipe(v.string(), v.maxLength(1000)),
  field: v.optional(v.string()),
  tone: v.optional(v.picklist(['error', 'success', 'alert', 'link'])),
  isStale: v.optional(v.boolean()),
});
const AnswerSchema = v.object({
  answer: v.object({
    lang: v.string(),
    lines: v.pipe(v.array(LineSchema), v.maxLength(1000)),
    fields: v.array(
      v.object({ key: v.string(), isPassword: v.boolean(), isInvalid: v.boolean(), hasValue: v.boolean() }),
    ),
    status: v.optional(v.number()),
    isBlocked: v.optional(v.boolean()),
  }),
  id: Id,
  page: v.number(),
  moment: v.picklist(MOMENTS),
  isInForm: v.boolean(),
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
  report: { from: 'frame', body: v.object({ event: ReportSchema }) },
  remember: { from: 'page', body: v.object({ event: v.union([ReportSchema, MarkSchema]), place: PlaceSchema }) },
  awaited: { from: 'frame', body: v.object({}) },
  answer: { from: 'frame', body: AnswerSchema },
  cut: { from: 'frame', body: v.object({ id: Id, length: v.pipe(v.number(), v.integer(), v.minValue(1)) }) },
  ruleOwn: { from: 'frame', body: RulingSchema },
  rule: { from: 'page', body: v.object({ ...RulingSchema.entries, place: PlaceSchema }) },
  keepOwnLessons: { from: 'frame', body: v.object({}) },
  keepLessons: { from: 'page', body: v.pick(PlaceSchema, ['origin', 'incognito']) },
  copied: { from: 'frame', body: v.object({}) },
  practise: { from: 'page', body: v.object({ phrase: PhraseSchema }) },
  takeHandover: { from: 'page', body: v.object({}) },
  // A page hands back what the worker itself gave it.
  restoreRecent: { from: 'page', body: v.object({ memory: v.custom<Memory>(Boolean) }) },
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

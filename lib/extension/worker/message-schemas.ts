import * as v from 'valibot';
import { BATCH } from '../../generator/generate';
import { PURPOSES } from '../../generator/recipe';
import { LONGEST_PASSWORD } from '../../rules/limits';
import { SUBJECTS } from '../../rules/read/statement';
import { LONGEST_MESSAGE } from '../messages';
import { MOMENTS } from '../record/advance';
import { ENDINGS, EXITS } from '../record/record';
import { SiteSchema } from '../storage/schemas';

export const StatementSchema = v.object({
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
export const PhraseSchema = v.object({
  id: Id,
  text: v.pipe(v.string(), v.maxLength(LONGEST_PASSWORD)),
  bits: v.number(),
  purpose: v.optional(v.picklist(PURPOSES)),
  parts: Parts,
});
const Name = v.pipe(
  v.string(),
  v.transform((name) => name.slice(0, 200)),
);
const FormSchema = v.object({
  account: Name,
  label: Name,
  page: v.number(),
  fields: lines,
  baseline: lines,
  // A site's odd rule must not cost the phrase its record.
  keepable: v.fallback(v.optional(v.omit(SiteSchema, ['offers', 'dismissed'])), undefined),
});
export const ReportSchema = v.union([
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
export const MarkSchema = v.object({ type: v.literal('marked'), id: Id, isSaved: v.boolean() });
export const PlaceSchema = v.object({
  origin: v.string(),
  pageOrigin: v.string(),
  tabId: v.number(),
  incognito: v.boolean(),
});
export const RulingSchema = v.object({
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
export const AnswerSchema = v.object({
  answer: v.object({
    lang: v.string(),
    lines: v.pipe(v.array(LineSchema), v.maxLength(1000)),
    fields: v.array(
      v.object({ key: v.string(), isPassword: v.boolean(), isInvalid: v.boolean(), hasValue: v.boolean() }),
    ),
    status: v.optional(v.number()),
    isRedirected: v.optional(v.boolean()),
    isBlocked: v.optional(v.boolean()),
  }),
  id: Id,
  page: v.number(),
  moment: v.picklist(MOMENTS),
  isInForm: v.boolean(),
});

export const CutSchema = v.object({ id: Id, length: v.pipe(v.number(), v.integer(), v.minValue(1)) });

import * as v from 'valibot';
import { BATCH } from '../../generator/generate';
import { FORMS } from '../../generator/plan';
import {
  CAPITALS,
  DIGIT_STYLES,
  isSeparator,
  LEAST_BITS,
  LENGTH,
  MODES,
  PIN_LENGTH,
  SEPARATORS,
  WORDS,
} from '../../generator/recipe';
import { CLASSES, type ClassName, REQUIREMENTS } from '../../rules/adjustment';
import { isSubset, SPECIAL } from '../../rules/charset';
import { MOST_DISMISSED, RULE_KEY } from '../../rules/dismissal';
import { LONGEST_PASSWORD } from '../../rules/limits';
import { asRecord } from './format';

export const FLOOR = { min: 0, max: 80 };
export const UNTIL_CLOSED = -1;
/** A phrase that may be an account's password stays until it is marked as saved, and any other for an hour. */
export const UNTIL_SAVED = -2;
export const RECENT_MINUTES = [UNTIL_SAVED, 0, 5, 15, 60, 240, 1440, UNTIL_CLOSED] as const;
export const CLIPBOARD_SECONDS = [0, 30, 60, 300] as const;

const whole = ({ min, max }: { min: number; max: number }) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const ListId = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}$/));
export const Host = v.pipe(v.string(), v.maxLength(255), v.regex(/^[^\s/]+$/));

const Symbols = v.pipe(
  v.string(),
  v.maxLength(SPECIAL.length),
  v.check((symbols) => isSubset(symbols, SPECIAL)),
);

export const PreferencesSchema = v.object({
  mode: v.picklist(MODES),
  list: ListId,
  words: whole(WORDS),
  leastBits: whole(LEAST_BITS),
  separator: v.picklist(SEPARATORS),
  customSeparator: v.pipe(v.string(), v.check(isSeparator)),
  capitals: v.picklist(CAPITALS),
  digit: v.picklist(DIGIT_STYLES),
  symbol: v.boolean(),
  onlyAToZ: v.boolean(),
  sameKeys: v.boolean(),
  nothingEmbarrassing: v.boolean(),
  length: whole(LENGTH),
  classes: v.pipe(
    v.array(v.picklist(Object.keys(CLASSES) as ClassName[])),
    v.nonEmpty(),
    v.check((names) => new Set(names).size === names.length),
  ),
  omittedSymbols: Symbols,
  noLookAlikes: v.boolean(),
  pinLength: whole(PIN_LENGTH),
  count: whole(BATCH),
  floor: whole(FLOOR),
  belowFloor: v.picklist(FORMS),
  addCapitalAndDigit: v.boolean(),
  offers: v.boolean(),
  /** 0 keeps nothing. */
  recentMinutes: v.picklist(RECENT_MINUTES),
  /** 0 never clears the clipboard. */
  clipboardSeconds: v.picklist(CLIPBOARD_SECONDS),
});

const length = whole({ min: 1, max: LONGEST_PASSWORD });
const requirement = v.picklist(REQUIREMENTS);

export const SiteSchema = v.partial(
  v.object({
    offers: v.literal(false),
    minLength: length,
    maxLength: length,
    maxRepeating: length,
    maxSequential: length,
    symbols: Symbols,
    lower: requirement,
    upper: requirement,
    digit: requirement,
    symbol: requirement,
    dismissed: v.pipe(v.array(v.pipe(v.string(), v.regex(RULE_KEY))), v.maxLength(MOST_DISMISSED)),
  }),
);

export const LONGEST_NAME = 60;
export const ListName = v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_NAME));
/** `lines` has a word on each line: one long string crosses in a message faster than thousands of short ones. */
export const ImportedListSchema = v.object({ id: ListId, name: ListName, lines: v.string(), fitForDice: v.boolean() });

export type ImportedList = v.InferOutput<typeof ImportedListSchema>;
export type Preferences = v.InferOutput<typeof PreferencesSchema>;
/** What the user has set for one host: an `Adjustment`, and whether offers are off. */
export type SiteSettings = v.InferOutput<typeof SiteSchema>;

/** The stored values that are sound. A damaged one is left out, and takes no other with it. */
export function soundValues<Entries extends v.ObjectEntries>(
  schema: { entries: Entries },
  stored: unknown,
): { [Key in keyof Entries]?: v.InferOutput<Entries[Key]> } {
  const record = asRecord(stored);
  const sound = Object.entries(schema.entries).filter(([key, entry]) => key in record && v.is(entry, record[key]));
  return Object.fromEntries(sound.map(([key]) => [key, record[key]])) as ReturnType<typeof soundValues<Entries>>;
}

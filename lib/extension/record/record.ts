import type { Passphrase } from '../../generator/passphrase';
import type { Random } from '../../generator/random';
import type { Adjustment } from '../../rules/adjustment';
import type { Verdict } from '../../rules/refusal/answer';

/** A phrase on screen. Its id tells it from the others where Recent is off, and no text may be kept. */
export interface ShownPhrase extends Passphrase {
  id: string;
}

export function withId(phrase: Passphrase, random: Random): ShownPhrase {
  return { ...phrase, id: [random(), random(), random()].join('-') };
}

/** Where something happened to a phrase. */
export interface Place {
  /** That of the form's own frame, or `NO_SITE`, or `OPAQUE`. */
  origin: string;
  /** That of the tab's page. */
  pageOrigin: string;
  tabId: number;
  frameId?: number;
  /** Private windows see only their own records, and other windows never do. */
  incognito: boolean;
}

/** The ways, other than a fill, in which a phrase leaves Wordroll. `shown` is in large type. */
export const EXITS = ['copied', 'shown', 'practised'] as const;
/** How a fill can end before it is sent. `lost` is one that the page did not take. */
export const ENDINGS = ['undone', 'replaced', 'lost'] as const;

export const hasEnded = (fate: Fate): boolean => ENDINGS.some((ending) => ending === fate);

export interface Exit {
  way: (typeof EXITS)[number];
  time: number;
  tabId: number;
  inBatch: boolean;
}

type Refused = Extract<Verdict, { kind: 'refused' }>;

/** What has come of a fill. `objected` is what the page has against a phrase that was not sent yet. */
export type Outcome = Verdict | { kind: 'filled'; objected?: Refused } | { kind: 'sent' | (typeof ENDINGS)[number] };

/** What a frame tells of the form that it fills. */
export interface FormNote {
  account: string;
  label: string;
  /** The page that has the form. A page is known by the time at which it began to load. */
  page: number;
  /** The keys of the fields. Empty unless they ask for a new password, since only then is the site's answer judged. */
  fields: string[];
  /** The lines that the page showed before, which are no answer. */
  baseline: string[];
  /** What to offer to keep if the site accepts the phrase. */
  keepable?: Adjustment;
}

interface Sending {
  time: number;
  page: number;
  /** False where the user pressed something that may or may not send the form. */
  isCertain: boolean;
  /** A page that begins to load after this time is no answer: the user has gone there. */
  deadline: number;
  /** The user has since pressed something that may have sent the form again. */
  mayBeRepeated?: boolean;
  /** The later page that has answered. */
  answeringPage?: number;
}

export interface Fill extends FormNote {
  time: number;
  tabId: number;
  frameId?: number;
  outcome: Outcome;
  sending?: Sending;
  /** The lines of the last answer. They are never old news, since the next answer may read the same. */
  said: string[];
  /** An earlier fill of the same phrase, which was sent. What came of that still holds. */
  before?: Fill;
}

/** The whole story of one phrase on one origin. */
export interface PhraseRecord extends ShownPhrase, Place {
  /** See `toShape`. */
  shape: string;
  /** When it last left Wordroll. */
  time: number;
  /** Newest first. */
  exits: Exit[];
  fill?: Fill;
  /** The user's own verdict, which outranks the site's. */
  ruling?: Verdict;
  /** When the user marked it as saved. */
  savedAt?: number;
}

export type Fate = Outcome['kind'] | Exit['way'];

/** What has become of a phrase, in one word. A site that has once accepted it may still hold it, whatever came later. */
export function findFate({ ruling, fill, exits }: PhraseRecord): Fate {
  if (ruling) return ruling.kind;
  if (fill) return fill.before?.outcome.kind === 'accepted' ? 'accepted' : fill.outcome.kind;
  return (exits.find(({ way }) => way === 'copied') ?? exits[0])?.way ?? 'shown';
}

export function wasSent({ fill, ruling }: PhraseRecord): boolean {
  return (fill?.sending ?? fill?.before) !== undefined || ruling?.kind === 'accepted';
}

/** Nothing has ruled out that a site takes the phrase as a password. */
export function mayBePassword(record: PhraseRecord): boolean {
  const fate = findFate(record);
  return record.purpose !== 'username' && fate !== 'refused' && !hasEnded(fate);
}

/** The phrase may be an account's password, and the user has not said that it is safe elsewhere. */
export function needsSaving(record: PhraseRecord): boolean {
  return record.text !== '' && record.savedAt === undefined && mayBePassword(record);
}

/** The phrase alone, for a frame or a page that may know no more. */
export function phraseIn({ id, text, parts, bits, purpose }: ShownPhrase): ShownPhrase {
  return { id, text, parts, bits, purpose };
}

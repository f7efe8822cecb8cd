import { NO_SITE, OPAQUE } from '../addresses';
import {
  type Exit,
  type Fill,
  hasEnded,
  type Outcome,
  type PhraseRecord,
  type Place,
  phraseIn,
  type ShownPhrase,
} from './record';

/** For this long a site's answer is waited for, and a frame may get its own phrase back. */
export const OFFERED_MS = 10 * 60_000;

export type FilledRecord = PhraseRecord & { fill: Fill };

/** What a frame may know of the last fill of its own origin, in its own tab. */
export interface LastFill extends Pick<Fill, 'fields' | 'account'> {
  id: string;
  shape: string;
  outcome: Outcome;
  /** The outcome is the user's word. */
  isRuled: boolean;
  sentAt?: number;
  /** Absent where Recent is off, and where the phrase has no further use. */
  phrase?: ShownPhrase;
}

/** What a frame may know of the phrases that have left Wordroll in other ways. */
export interface LastExits {
  /** The last copy. A batch has no id, since no form holds all of it. */
  copy?: { time: number; id?: string };
  /** The phrase that the user has just taken for this site, in this tab, and has not used yet. */
  taken?: { time: number; way: Exit['way']; phrase: ShownPhrase };
}

export const lastActive = ({ time, sending }: Fill): number => sending?.time ?? time;

/** The last fill of a new password. One of another field, such as a user name, may come between it and the answer. */
export function findLastFill(records: PhraseRecord[], place: Place, now: number): FilledRecord | undefined {
  const ofPasswords = records.filter(({ fill }) => fill?.fields.length);
  return findLastWrite(ofPasswords, place, now);
}

/** The last fill of any field, also of one that no site's answer is about. */
export function findLastWrite(records: PhraseRecord[], place: Place, now: number): FilledRecord | undefined {
  const isOwn = (record: PhraseRecord): record is FilledRecord =>
    record.origin === place.origin && record.incognito === place.incognito && record.fill?.tabId === place.tabId;
  const [last] = records.filter(isOwn).sort((one, other) => other.fill.time - one.fill.time);
  return last && last.origin !== OPAQUE && lastActive(last.fill) + OFFERED_MS > now ? last : undefined;
}

export function viewLastFill(record: FilledRecord): LastFill {
  const { id, shape, text, ruling, fill } = record;
  const outcome = ruling ?? fill.outcome;
  // The form is gone also where its next step asks for the phrase again.
  const isSpent = outcome.kind === 'refused' || (outcome.kind === 'accepted' && outcome.by !== 'absence');
  return {
    id,
    shape,
    outcome,
    fields: fill.fields,
    account: fill.account,
    isRuled: ruling !== undefined,
    sentAt: fill.sending?.time,
    phrase: isSpent || text === '' ? undefined : phraseIn(record),
  };
}

type Taken = { record: PhraseRecord; exit: Exit };

function findNewest(records: PhraseRecord[], counts: (taken: Taken) => boolean): Taken | undefined {
  const all = records.flatMap((record) => record.exits.map((exit) => ({ record, exit })));
  return all.filter(counts).sort((one, other) => other.exit.time - one.exit.time)[0];
}

/** The last copy, if the user of this site may still take it for their password. */
export function findLastCopy(records: PhraseRecord[], place: Place, now: number): Taken | undefined {
  const last = findNewest(records, ({ record, exit }) => record.incognito === place.incognito && exit.way === 'copied');
  return last && (last.record.origin === place.origin || last.exit.time + OFFERED_MS > now) ? last : undefined;
}

export function viewLastExits(records: PhraseRecord[], place: Place, now: number): LastExits {
  const copy = findLastCopy(records, place, now);
  const isHere = ({ record, exit }: Taken): boolean =>
    record.origin === place.origin && record.incognito === place.incognito && exit.tabId === place.tabId;
  const last = [NO_SITE, OPAQUE].includes(place.origin) ? undefined : findNewest(records, isHere);
  return {
    copy: copy && { time: copy.exit.time, id: copy.exit.inBatch ? undefined : copy.record.id },
    taken:
      last && isUnused(last) && last.exit.time + OFFERED_MS > now
        ? { time: last.exit.time, way: last.exit.way, phrase: phraseIn(last.record) }
        : undefined,
  };
}

/** A phrase that has been used must not become a second account's too. */
function isUnused({ record: { text, fill, ruling }, exit }: Taken): boolean {
  const isFree = !fill || hasEnded(fill.outcome.kind);
  return isFree && !ruling && text !== '' && !exit.inBatch;
}

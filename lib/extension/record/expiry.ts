import { UNTIL_CLOSED, UNTIL_SAVED } from '../storage/schemas';
import { type PhraseRecord, wasSent } from './record';
import { lastActive, OFFERED_MS } from './views';

const HOUR_MS = 60 * 60_000;

/** When a record goes, under the user's choice of minutes. With none, it stays a while without its phrase. */
function findExpiry(record: PhraseRecord, minutes: number): number {
  if (minutes === UNTIL_CLOSED) return Infinity;
  if (minutes === 0) return (record.fill ? Math.max(record.time, lastActive(record.fill)) : record.time) + OFFERED_MS;
  if (minutes !== UNTIL_SAVED) return record.time + minutes * 60_000;
  // A form can be sent in ways that Wordroll does not see, so a phrase that was left in one stays too.
  const mayBeLive = wasSent(record) || record.fill?.outcome.kind === 'filled';
  return mayBeLive && record.savedAt === undefined && record.purpose !== 'username'
    ? Infinity
    : Math.max(record.time, record.savedAt ?? 0) + HOUR_MS;
}

/** The records that are still kept. A page's text is kept only with the last fill of its tab, while an answer may come. */
export function dropExpired(records: PhraseRecord[], minutes: number, now: number): PhraseRecord[] {
  const newest = new Map<string, number>();
  for (const { origin, fill } of records)
    if (fill?.fields.length) newest.set(origin + fill.tabId, Math.max(fill.time, newest.get(origin + fill.tabId) ?? 0));
  return records.flatMap((record) => {
    if (findExpiry(record, minutes) <= now) return [];
    const { fill, origin } = record;
    const isOver = fill && (newest.get(origin + fill.tabId) !== fill.time || lastActive(fill) + OFFERED_MS <= now);
    return {
      ...record,
      ...(isOver && { fill: { ...fill, baseline: [], said: [] } }),
      ...(minutes === 0 && { text: '', parts: [] }),
    };
  });
}

/** When `dropExpired` next has something to drop. */
export function findNextExpiry(records: PhraseRecord[], minutes: number, now: number): number {
  const times = records.flatMap((record) => [
    findExpiry(record, minutes),
    record.fill ? lastActive(record.fill) + OFFERED_MS : Infinity,
  ]);
  return Math.min(...times.filter((time) => time > now));
}

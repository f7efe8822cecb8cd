import { NO_SITE } from '../addresses';
import { advance, type PhraseEvent, startRecord } from './advance';
import { type Fill, type PhraseRecord, type Place, wasSent } from './record';
import { findLastFill } from './views';

/** Of the records that may be pushed out. Session storage takes 10 MB in all. */
const MOST = { perOrigin: 200, inAll: 1000, characters: 3_000_000 };

/** The records, newest first, after an event. An origin reaches only its own, and those made for no site whose text it has. */
export function withEvent(records: PhraseRecord[], event: PhraseEvent, place: Place, time: number): PhraseRecord[] {
  const isHere = ({ incognito, origin }: PhraseRecord): boolean =>
    incognito === place.incognito && origin === place.origin;
  if ('id' in event)
    return records.flatMap((record) =>
      isHere(record) && record.id === event.id ? (advance(record, event, place, time) ?? []) : record,
    );

  const isUnclaimed = ({ incognito, origin, text }: PhraseRecord, phrase: string): boolean =>
    incognito === place.incognito && origin === NO_SITE && (text === phrase || text === '');
  const known = event.phrases.map(
    (phrase) =>
      records.find((record) => record.id === phrase.id && (isHere(record) || isUnclaimed(record, phrase.text))) ??
      startRecord(phrase, place, time),
  );
  const last = findLastFill(records, place, time)?.fill;
  const advanced = known.flatMap((record) => advance(record, event, place, time) ?? []);
  const changed = event.type === 'filled' ? advanced.map((record) => withLastAnswer(record, last)) : advanced;
  return trim([...changed, ...records.filter((record) => !known.includes(record))], time);
}

/**
 * The site's last answer may still stand at the next fill, and must count again if it is given again. Only an error can
 * come back on another page. Any other line that such a page shares with the answer is a menu or a label.
 */
function withLastAnswer(record: PhraseRecord, last: Fill | undefined): PhraseRecord {
  const { fill } = record;
  if (!fill || !last) return record;
  const isError = last.outcome.kind === 'refused' || last.outcome.kind === 'heldUp';
  if (!isError && fill.page !== (last.sending?.answeringPage ?? last.page)) return record;
  const { said } = last;
  return { ...record, fill: { ...fill, said, baseline: fill.baseline.filter((line) => !said.includes(line)) } };
}

/** Drops the oldest, but never a phrase that is in a form or was sent, nor one that has just left. */
function trim(records: PhraseRecord[], now: number): PhraseRecord[] {
  const counts = new Map<string, number>();
  let [total, characters] = [0, 0];
  return records.filter((record) => {
    if (record.fill?.outcome.kind === 'filled' || wasSent(record)) return true;
    const count = (counts.get(record.origin) ?? 0) + 1;
    counts.set(record.origin, count);
    if (count > MOST.perOrigin) return false;
    characters += JSON.stringify(record.parts).length;
    return record.time === now || (++total <= MOST.inAll && characters <= MOST.characters);
  });
}

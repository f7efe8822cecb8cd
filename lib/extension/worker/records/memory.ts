import { withoutDisproved } from '../../../rules/refusal/ladder';
import { type Lessons, type Setback, withSetback } from '../../../rules/refusal/lessons';
import { NO_SITE, OPAQUE } from '../../addresses';
import { tellTab } from '../../messages';
import type { PhraseEvent } from '../../record/advance';
import { withEvent } from '../../record/recent';
import { findFate, type PhraseRecord, type Place } from '../../record/record';
import { isAt, lessonsAt, type Memory, storeMemory, withLessons } from '../../storage/session/recent';
import { scheduleClipboardClearing } from '../clear-clipboard';
import { watchForAnswers } from './answer-watch';
import { holdUpdates } from './hold-updates';
import { markTabs } from './toolbar-mark';

/** Changes the memory, and then everything that follows from the records. Nobody waits for that part. */
export async function changeMemory(change: Parameters<typeof storeMemory>[0] = (memory) => memory): Promise<Memory> {
  const memory = await storeMemory(change);
  const follow = (): Promise<unknown> =>
    Promise.allSettled([watchForAnswers, markTabs, holdUpdates].map((task) => task(memory.recent)));
  void navigator.locks.request('follow', follow);
  return memory;
}

export function findRecord({ recent }: Memory, id: string, place: Place): PhraseRecord | undefined {
  return recent.find((record) => record.id === id && isAt(place)(record));
}

/** Enters an event in its record, and what it teaches in the origin's lessons. */
export function applyEvent(memory: Memory, event: PhraseEvent, place: Place): Memory {
  const changed = { ...memory, recent: withEvent(memory.recent, event, place, Date.now()) };
  const teaches = (event.type === 'judged' || event.type === 'ruled') && ![NO_SITE, OPAQUE].includes(place.origin);
  const record = teaches && findRecord(changed, event.id, place);
  return record ? withLessons(changed, place, learn(lessonsAt(memory, place), record)) : changed;
}

function learn(lessons: Lessons, record: PhraseRecord): Lessons {
  const { id, shape, fill, ruling } = record;
  if (findFate(record) === 'accepted') {
    const setbacks = withoutDisproved(lessons.setbacks, record);
    return { setbacks, keepable: setbacks.length > 0 ? fill?.keepable : undefined };
  }
  const outcome = ruling ?? fill?.outcome;
  const objected = outcome?.kind === 'filled' ? outcome.objected : undefined;
  const refused = outcome?.kind === 'refused' ? outcome : objected;
  const attempt = {
    id,
    shape,
    isForNetwork: record.purpose === 'wifi',
    sentAt: objected ? undefined : fill?.sending?.time,
  };
  const setback: Setback | undefined = refused
    ? {
        ...attempt,
        kind: objected ? 'objection' : 'refusal',
        rules: refused.rules,
        isVague: !!refused.objection.isVague,
      }
    : outcome?.kind === 'heldUp' && outcome.isBare
      ? { ...attempt, kind: 'error', rules: [], isVague: true }
      : undefined;
  return withSetback({ setbacks: lessons.setbacks }, attempt, setback);
}

/** Enters an event, and tells the cards that it concerns. A copy concerns every card that has filled something. */
export async function remember(event: PhraseEvent, place: Place): Promise<Memory> {
  const memory = await changeMemory((known) => applyEvent(known, event, place));
  const { recent } = memory;
  const isCopy = event.type === 'copied' || event.type === 'notCopied';
  const filled = recent.filter((record) => record.fill && record.incognito === place.incognito);
  const concerned = isCopy ? filled : filled.filter((record) => event.type === 'ruled' && record.id === event.id);
  if (isCopy || ['shown', 'practised', 'ruled'].includes(event.type))
    for (const tabId of new Set([place, ...concerned].map((one) => one.tabId))) tellTab(tabId);
  if (event.type === 'copied') await scheduleClipboardClearing();
  return memory;
}

/** Returns what was cleared. Without an argument, that is the memory of both kinds of window. */
export async function clearMemory(incognito?: boolean): Promise<Memory> {
  const goes = (entry: { incognito: boolean }): boolean => entry.incognito === (incognito ?? entry.incognito);
  let cleared: Memory = { recent: [], lessons: [] };
  await changeMemory(({ recent, lessons }) => {
    cleared = { recent: recent.filter(goes), lessons: lessons.filter(goes) };
    return { recent: recent.filter((one) => !goes(one)), lessons: lessons.filter((one) => !goes(one)) };
  });
  return cleared;
}

export async function restoreMemory(cleared: Memory): Promise<void> {
  await changeMemory((memory) => {
    // Where Recent was turned off, a record has stayed without its phrase.
    const kept = memory.recent.filter(({ id, text }) => text !== '' || !cleared.recent.some((one) => one.id === id));
    const records = cleared.recent.filter((record) => !findRecord({ ...memory, recent: kept }, record.id, record));
    return {
      recent: [...kept, ...records].sort((one, other) => other.time - one.time),
      lessons: [...memory.lessons, ...cleared.lessons.filter((one) => !memory.lessons.some(isAt(one)))],
    };
  });
}

import browser from 'webextension-polyfill';
import type { Adjustment } from '../../../rules/adjustment';
import type { Objection } from '../../../rules/refusal/answer';
import type { Try } from '../../../rules/refusal/judge';
import { type Lessons, NO_LESSONS } from '../../../rules/refusal/lessons';
import type { ShownPhrase } from '../../recent-entries';

/** How long after a fill a site's answer is waited for, and its phrase can be offered again. */
export const ATTEMPT_MS = 10 * 60_000;
const MOST_ORIGINS = 200;

/** Private windows learn apart from the others. */
export interface Place {
  origin: string;
  incognito: boolean;
}

/** The last fill of one origin in one tab. */
export interface Attempt extends Try, Place {
  tabId: number;
  time: number;
  phraseId: string;
  /** Absent where Recent is turned off. */
  phrase?: ShownPhrase;
  /** What to offer to keep if the site accepts it. */
  keepable?: Adjustment;
  /** The form holds the phrase, so the next page that loads is an answer to it. */
  isInForm: boolean;
  /** The page that is showing answers a form that held the phrase. */
  isAnswered: boolean;
  /** The lines of the last refusal. They are never old news, since the next refusal may read the same. */
  said: string[];
  outcome?: 'refused' | 'otherError' | 'accepted';
  objection?: Objection;
}

/** All of this lives in `storage.session`, which is memory only, and closed to content scripts. */
export interface Memory {
  attempts: Attempt[];
  lessons: (Place & Lessons)[];
}

export const isAt = (place: Place) => (other: Place) =>
  other.origin === place.origin && other.incognito === place.incognito;

export async function loadMemory(): Promise<Memory> {
  const { attempts = [], lessons = [] } = (await browser.storage.session.get([
    'attempts',
    'lessons',
  ])) as Partial<Memory>;
  return { attempts: attempts.filter(({ time }) => time + ATTEMPT_MS > Date.now()), lessons };
}

export function lessonsAt({ lessons }: Memory, place: Place): Lessons {
  return lessons.find(isAt(place)) ?? NO_LESSONS;
}

export function setLessons(memory: Memory, place: Place, { rules, tries, keepable }: Lessons): void {
  const own = { origin: place.origin, incognito: place.incognito, rules, tries, keepable };
  memory.lessons = [own, ...memory.lessons.filter((other) => !isAt(place)(other))].slice(0, MOST_ORIGINS);
}

/** Changes the memory in place, with no other change or reading in between. Only the worker calls this. */
export function changeMemory<Result>(change: (memory: Memory) => Result | Promise<Result>): Promise<Result> {
  return navigator.locks.request('attempts', async () => {
    const memory = await loadMemory();
    const result = await change(memory);
    await browser.storage.session.set({ ...memory });
    return result;
  });
}

/** The memory once every change that was asked for before has been made. */
export function settledMemory(): Promise<Memory> {
  return navigator.locks.request('attempts', { mode: 'shared' }, loadMemory);
}

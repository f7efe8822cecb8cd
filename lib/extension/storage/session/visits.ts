import browser from 'webextension-polyfill';
import type { Form } from '../../../generator/plan';
import type { Purpose } from '../../../generator/recipe';
import { withoutDismissed } from '../../../rules/dismissal';
import type { Policy } from '../../../rules/policy';
import { NO_SITE } from '../../addresses';
import type { Place } from '../../record/record';
import type { Preferences } from '../schemas';

/** How long the popup remembers a visit to a site. */
export const VISIT_MS = 60 * 60_000;
const PREFIX = 'visit:';

/** What was set in the popup for one visit to a site. */
export interface Choices {
  settings: Partial<Preferences>;
  purpose?: Purpose;
  showsRolls?: boolean;
  prefer?: Form;
  followsProse?: boolean;
  pasted?: { text: string; policy: Policy; dismissed: string[] };
}

/** Each tab has one, which only its popup writes. `origin` is empty unless the popup was over a form. */
type Visit = Choices & Place & { time: number };

export function pastedPolicy({ pasted }: Choices): Policy | undefined {
  return pasted && withoutDismissed(pasted.policy, pasted.dismissed);
}

/** Rules that were pasted over a form bind that form's origin. Those pasted on another page bind the forms of that site. */
export function pastedFor(visit: Visit | undefined, { origin, pageOrigin }: Place): Policy | undefined {
  const binds = visit?.pageOrigin === pageOrigin && [origin, NO_SITE].includes(visit.origin);
  return binds ? pastedPolicy(visit) : undefined;
}

const isLive = ({ time }: Visit): boolean => time + VISIT_MS > Date.now();

export async function loadVisit(tabId: number): Promise<Visit | undefined> {
  const visit = (await browser.storage.session.get(PREFIX + tabId))[PREFIX + tabId] as Visit | undefined;
  return visit && isLive(visit) ? visit : undefined;
}

export function saveVisit(choices: Choices, where: Place): Promise<void> {
  return browser.storage.session.set({ [PREFIX + where.tabId]: { ...choices, ...where, time: Date.now() } });
}

export function watchVisits(listener: (tabId: number) => void): void {
  browser.storage.onChanged.addListener((changes, area) => {
    for (const key of area === 'session' ? Object.keys(changes) : [])
      if (key.startsWith(PREFIX)) listener(Number(key.slice(PREFIX.length)));
  });
}

/** Forgets the visits of private windows, and those that are over. */
export async function forgetPrivateVisits(): Promise<void> {
  const visits = Object.entries(await browser.storage.session.get()).filter(([key]) => key.startsWith(PREFIX));
  const gone = (visits as [string, Visit][]).filter(([, visit]) => visit.incognito || !isLive(visit));
  await browser.storage.session.remove(gone.map(([key]) => key));
}

import type { Passphrase } from '../generator/passphrase';

/** How long a copied phrase is offered to its site, and a copy for another site is taken to be on the clipboard. */
export const COPY_MS = 10 * 60_000;
/** Filled entries are not counted, and are never pushed out. */
const MOST_OTHERS = { perOrigin: 200, inAll: 1000 };

/** A phrase on screen. Its id tells it from the others where Recent is off, and no text may be kept. */
export interface ShownPhrase extends Passphrase {
  id: string;
}

export function withId(phrase: Passphrase): ShownPhrase {
  return { ...phrase, id: crypto.getRandomValues(new Uint32Array(3)).join('-') };
}

export interface Whereabouts {
  /** That of the form's own frame. Empty for a phrase that was made for no site. */
  origin: string;
  /** That of the tab's page. */
  pageOrigin: string;
  tabId: number;
  /** Private windows see only their own entries, and other windows never do. */
  incognito: boolean;
}

/** The ways in which a phrase leaves Wordroll. `shown` is in large type. */
export const EXITS = ['copied', 'shown', 'filled'] as const;
/** What can become of a fill. `lost` is one that the page did not take. */
export const ENDINGS = ['undone', 'replaced', 'refused', 'lost'] as const;

export type PhraseEvent =
  | { action: (typeof EXITS)[number]; phrases: ShownPhrase[] }
  | { action: (typeof ENDINGS)[number] | 'notCopied'; id: string };

export interface RecentEntry extends ShownPhrase, Whereabouts {
  action: (typeof EXITS)[number] | (typeof ENDINGS)[number];
  /** When it last left Wordroll. */
  time: number;
  filledAt?: number;
  copy?: { time: number; tabId: number; inBatch: boolean };
}

type CopiedEntry = RecentEntry & Required<Pick<RecentEntry, 'copy'>>;

/** Recent's entries, newest first, after something has happened to a phrase. */
export function withEvent(entries: RecentEntry[], event: PhraseEvent, where: Whereabouts, time: number): RecentEntry[] {
  const isFor = (id: string) => (entry: RecentEntry) =>
    entry.id === id && entry.incognito === where.incognito && [where.origin, ''].includes(entry.origin);
  if ('id' in event) return entries.flatMap((entry) => (isFor(event.id)(entry) ? ended(entry, event.action) : entry));

  const { action, phrases } = event;
  const copy = { time, tabId: where.tabId, inBatch: phrases.length > 1 };
  const added = phrases.map(({ id, text, parts, bits }): RecentEntry => {
    const twin = entries.find(isFor(id));
    // Copying a phrase changes nothing about its fill.
    const kept =
      twin && action !== 'filled' && twin.action !== 'shown'
        ? twin
        : { ...where, action, filledAt: action === 'filled' ? time : undefined };
    return { ...kept, id, text, parts, bits, time, copy: action === 'copied' ? copy : twin?.copy };
  });
  return trimmed([...added, ...entries.filter((entry) => !phrases.some(({ id }) => isFor(id)(entry)))]);
}

function ended(entry: RecentEntry, action: Extract<PhraseEvent, { id: string }>['action']): RecentEntry[] {
  if (action === 'notCopied') return entry.action === 'copied' ? [] : [{ ...entry, copy: undefined }];
  return [entry.action === 'filled' || action === 'refused' ? { ...entry, action } : entry];
}

function trimmed(entries: RecentEntry[]): RecentEntry[] {
  const counts = new Map<string, number>();
  let total = 0;
  return entries.filter(({ action, origin }) => {
    if (action === 'filled') return true;
    const count = (counts.get(origin) ?? 0) + 1;
    counts.set(origin, count);
    return count <= MOST_OTHERS.perOrigin && ++total <= MOST_OTHERS.inAll;
  });
}

/** The entry that was copied last, if the user of this site may still take it for their password. */
export function lastCopy(
  entries: RecentEntry[],
  { origin, incognito }: Pick<Whereabouts, 'origin' | 'incognito'>,
  now: number,
): CopiedEntry | undefined {
  const copies = entries.filter((entry): entry is CopiedEntry => entry.incognito === incognito && !!entry.copy);
  const [last] = copies.toSorted((one, other) => other.copy.time - one.copy.time);
  return last && (last.origin === origin || last.copy.time + COPY_MS > now) ? last : undefined;
}

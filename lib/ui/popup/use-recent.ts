import { useState } from 'preact/hooks';
import { piecesOf } from '../../dice/practice';
import { hostOf } from '../../extension/addresses';
import { copyText } from '../../extension/copy';
import { t } from '../../extension/i18n';
import { askFrame, askWorker } from '../../extension/messages';
import {
  lastCopy,
  type PhraseEvent,
  type RecentEntry,
  type ShownPhrase,
  type Whereabouts,
  withEvent,
} from '../../extension/recent-entries';
import { postToWorker } from '../../extension/storage/session/inbox';
import { VISIT_MS } from '../../extension/storage/session/visits';
import type { ActiveTab } from './active-tab';

/** A phrase on screen, and the site that it was made for. */
export type Placed = ShownPhrase & Pick<Whereabouts, 'origin' | 'pageOrigin'>;

/** Recent as the popup sees it, and the ways in which a phrase can leave the popup. Each is entered in Recent. */
export interface RecentView {
  entries: RecentEntry[];
  /** The entries that were made on this site within the visit. */
  ofVisit: RecentEntry[];
  /** The entry that the form holds, and the one that the clipboard does. */
  filled?: RecentEntry;
  copied?: RecentEntry;
  news?: { isGood: boolean; text: string };
  copy(phrases: Placed[]): void;
  /** For phrases that the browser itself is copying. */
  noteCopy(phrases: Placed[]): void;
  fill(phrase: Placed): void;
  enlarge(phrase: Placed): void;
  practise(phrase: Placed): void;
}

export function useRecent(tab: ActiveTab, stored: RecentEntry[]): RecentView {
  const [news, setNews] = useState<RecentView['news']>();
  // An event shows at once, until the worker's own version of it arrives.
  const [early, setEarly] = useState<{ over: RecentEntry[]; entries: RecentEntry[] }>();
  const all = early?.over === stored ? early.entries : stored;
  const { tabId, incognito, frame } = tab;

  const note = (event: PhraseEvent, { origin, pageOrigin }: Placed): void => {
    const where = { origin, pageOrigin, tabId, incognito };
    void postToWorker('remember', { event, where });
    setEarly({ over: stored, entries: withEvent(all, event, where, Date.now()) });
  };
  const noteCopy = (phrases: Placed[]): void => {
    if (phrases[0]) note({ action: 'copied', phrases }, phrases[0]);
    setNews({ isGood: true, text: t('copiedNews') });
  };
  const copy = async (phrases: Placed[]): Promise<void> => {
    // Entered first: the popup may close before the clipboard answers.
    if (phrases[0]) note({ action: 'copied', phrases }, phrases[0]);
    const isGood = await copyText(phrases.map(({ text }) => text).join('\n'));
    for (const phrase of isGood ? [] : phrases) note({ action: 'notCopied', id: phrase.id }, phrase);
    setNews({ isGood, text: t(isGood ? 'copiedNews' : 'copyFailed') });
  };
  const fill = async ({ id, text, parts, bits }: Placed): Promise<void> => {
    const asking = frame && askFrame(frame, 'fillWith', { phrase: { id, text, parts, bits } });
    const result = (await asking?.catch(() => undefined)) ?? 'noField';
    setNews({ isGood: result === 'filled', text: t(`fill_${result}`) });
  };

  const entries = all.filter((entry) => entry.incognito === incognito);
  const isHere = (entry: RecentEntry): boolean =>
    (entry.origin !== '' && entry.origin === tab.origin) ||
    (entry.tabId === tabId && entry.pageOrigin === tab.pageOrigin);
  const ofVisit = entries.filter((entry) => isHere(entry) && entry.time + VISIT_MS > Date.now());
  return {
    entries,
    ofVisit,
    filled: ofVisit
      .filter(({ action }) => action === 'filled')
      .sort((one, other) => (other.filledAt ?? 0) - (one.filledAt ?? 0))[0],
    copied: lastCopy(entries, tab, Date.now()),
    news,
    copy,
    noteCopy,
    fill,
    enlarge(phrase) {
      note({ action: 'shown', phrases: [phrase] }, phrase);
      void askWorker('enlarge', { parts: phrase.parts, host: phrase.origin && hostOf(phrase.origin) });
    },
    practise: ({ parts }) => void askWorker('practise', { pieces: piecesOf(parts) }),
  };
}

import { useState } from 'preact/hooks';
import { compareSites } from '../../../extension/addresses';
import { askWorker, type ToWorker } from '../../../extension/ask-worker';
import { copyText } from '../../../extension/copy';
import { t } from '../../../extension/i18n';
import { askFrame, type Ruling } from '../../../extension/messages';
import {
  findFate,
  mayBePassword,
  type PhraseRecord,
  type Place,
  phraseIn,
  type ShownPhrase,
} from '../../../extension/record/record';
import { findLastCopy } from '../../../extension/record/views';
import { postToWorker } from '../../../extension/storage/session/inbox';
import { loadMemory } from '../../../extension/storage/session/recent';
import { VISIT_MS } from '../../../extension/storage/session/visits';
import { useStored } from '../../hooks/use-stored';
import { failureText } from '../../text/failure';
import { resultText, takenText } from '../../text/fill-result';
import type { ActiveTab, Target } from '../active-tab';

/** A phrase on screen, and the site that it was made for. */
export type Placed = ShownPhrase & Pick<Place, 'origin' | 'pageOrigin'>;

/** Recent as the popup sees it, and the ways in which a phrase can leave the popup. Each is entered in Recent. */
export interface RecentView {
  records: PhraseRecord[];
  /** The records that were made on this site within the visit. */
  ofVisit: PhraseRecord[];
  /** The phrase that the form holds or has sent, and whether the clipboard holds another. */
  filled?: PhraseRecord;
  isCopyStale: boolean;
  news?: { isGood: boolean; text: string };
  copy(phrases: Placed[]): void;
  /** For phrases that the browser itself is copying. */
  noteCopy(phrases: Placed[]): void;
  fill(phrase: Placed, target: Target): void;
  /** Opens a phrase in large type, or in practice. */
  open(way: 'shown' | 'practised', phrase: Placed): void;
  mark(record: PhraseRecord, isSaved: boolean): void;
  rule(record: PhraseRecord, ruling: Omit<Ruling, 'id'>): void;
}

const isSameOrigin = compareSites({});

export function useRecent(tab: ActiveTab | undefined): RecentView | undefined {
  const [news, setNews] = useState<RecentView['news']>();
  const stored = useStored('recent', loadMemory)?.recent;
  if (!tab || !stored) return undefined;
  const { tabId, incognito } = tab;
  const records = stored.filter((record) => record.incognito === incognito);
  const placeFor = ({ origin, pageOrigin }: Placed): Place => ({ origin, pageOrigin, tabId, incognito });
  const fail = (failure: Error): void => setNews({ isGood: false, text: failureText(failure) });

  const note = (event: ToWorker['remember'][0]['event'], phrase: Placed): void =>
    void postToWorker('remember', { event, place: placeFor(phrase) }).catch(fail);
  const noteCopy = (phrases: Placed[]): void =>
    phrases[0] && note({ type: 'copied', phrases: phrases.map(phraseIn) }, phrases[0]);
  const copy = async (phrases: Placed[]): Promise<void> => {
    // Entered first: the popup may close before the clipboard answers.
    setNews(undefined);
    noteCopy(phrases);
    const isGood = await copyText(phrases.map(({ text }) => text).join('\n'));
    for (const phrase of isGood ? [] : phrases) note({ type: 'notCopied', id: phrase.id }, phrase);
    // That the phrase is not in Recent is the more urgent news.
    setNews(
      (failure) => failure ?? { isGood, text: isGood ? takenText('copied', phrases[0]?.purpose) : t('copyFailed') },
    );
  };
  const fill = async (phrase: Placed, target: Target): Promise<void> => {
    const asking = askFrame(target, 'fillWith', { phrase: phraseIn(phrase), into: target.into, origin: target.origin });
    const result = (await asking.catch(() => undefined)) ?? { kind: 'noField' };
    setNews({ isGood: result.kind === 'filled', text: resultText(result, phrase.purpose) });
    if (result.kind === 'cut') tab.refresh();
  };

  const isHere = (record: PhraseRecord): boolean =>
    isSameOrigin(record.origin, tab.origin) || (record.tabId === tabId && record.pageOrigin === tab.pageOrigin);
  const ofVisit = records.filter((record) => isHere(record) && record.time + VISIT_MS > Date.now());
  const [filled] = ofVisit
    .filter((record) => record.fill && mayBePassword(record))
    .sort((one, other) => (other.fill?.time ?? 0) - (one.fill?.time ?? 0));
  const copied = findLastCopy(records, tab, Date.now());
  const isAnotherCopied = !!copied && (copied.record.id !== filled?.id || copied.exit.inBatch);
  return {
    records,
    ofVisit,
    filled,
    isCopyStale: isAnotherCopied && !!filled && findFate(filled) !== 'accepted',
    news,
    copy,
    fill,
    noteCopy(phrases) {
      noteCopy(phrases);
      setNews({ isGood: true, text: takenText('copied', phrases[0]?.purpose) });
    },
    open: (way, phrase) => note({ type: way, phrases: [phraseIn(phrase)] }, phrase),
    mark: (record, isSaved) => note({ type: 'marked', id: record.id, isSaved }, record),
    rule: (record, ruling) =>
      void askWorker('rule', { ...ruling, id: record.id, place: placeFor(record) }).then(() => tab.refresh(), fail),
  };
}

import { BUILT_IN, loadWordList } from '../../extension/load-wordlist';
import { LIST_PREFIX, listImported } from '../../extension/storage/imported-lists';
import { watchSettings } from '../../extension/storage/watch-settings';
import type { Rating } from '../../rating/rating';
import type { PackedList, ToRater } from './serve-ratings';

export interface Listeners {
  onRating(text: string, rating: Rating): void;
  onFailure(): void;
}

async function packedLists(): Promise<PackedList[]> {
  const packed = [...BUILT_IN, ...(await listImported())].map(async ({ id }) => {
    const { words, ...list } = await loadWordList(id);
    return { ...list, lines: words.join('\n') };
  });
  return Promise.all(packed);
}

/**
 * Starts the worker, and returns the way to ask it for a rating. It gets one text at a time, and whatever is typed
 * meanwhile is skipped for the newest, so it never falls behind.
 */
export function startRater({ onRating, onFailure }: Listeners, signal: AbortSignal): (text: string) => void {
  const worker = new Worker('/check-worker.js');
  const send = (message: ToRater): void => worker.postMessage(message);
  let wanted = '';
  let asked: string | undefined;
  let loads = 0;
  let isReady = false;

  const ask = (): void => {
    if (!isReady || asked !== undefined || wanted === '') return;
    asked = wanted;
    send({ text: asked });
  };
  let isOutdated = false;
  const load = async (): Promise<void> => {
    const turn = ++loads;
    isReady = false;
    isOutdated = asked !== undefined;
    const lists = await packedLists();
    if (turn !== loads) return;
    send({ lists });
    isReady = true;
    ask();
  };

  worker.onmessage = ({ data }: MessageEvent<Rating>): void => {
    const isCurrent = asked === wanted && !isOutdated;
    asked = undefined;
    isOutdated = false;
    if (isCurrent) onRating(wanted, data);
    else ask();
  };
  worker.onerror = onFailure;
  load().catch(onFailure);
  watchSettings((keys) => keys.some((key) => key.startsWith(LIST_PREFIX)) && load().catch(onFailure), signal);
  signal.addEventListener('abort', () => worker.terminate());
  return (text) => {
    wanted = text;
    ask();
  };
}

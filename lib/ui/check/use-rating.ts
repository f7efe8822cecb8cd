import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { BUILT_IN, loadWordList } from '../../extension/load-wordlist';
import { LIST_PREFIX, listImported } from '../../extension/storage/imported-lists';
import { watchSettings } from '../../extension/storage/watch-settings';
import type { Rating } from '../../rating/rating';
import type { PackedList, ToRater } from './serve-ratings';

type Rated = { text: string; rating: Rating };

async function packLists(): Promise<PackedList[]> {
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
function startRater(
  onRated: (rated: Rated) => void,
  onFailure: () => void,
  signal: AbortSignal,
): (text: string) => void {
  const worker = new Worker('/check-worker.js');
  const send = (message: ToRater): void => worker.postMessage(message);
  let wanted = '';
  let asked: string | undefined;
  let loads = 0;
  let isReady = false;
  let isOutdated = false;

  const ask = (): void => {
    if (!isReady || asked !== undefined || wanted === '') return;
    asked = wanted;
    send({ text: asked });
  };
  const load = async (): Promise<void> => {
    const turn = ++loads;
    isReady = false;
    isOutdated = asked !== undefined;
    const lists = await packLists();
    if (turn !== loads) return;
    send({ lists });
    isReady = true;
    ask();
  };

  worker.onmessage = ({ data }: MessageEvent<Rating>): void => {
    const isCurrent = asked === wanted && !isOutdated;
    asked = undefined;
    isOutdated = false;
    if (isCurrent) onRated({ text: wanted, rating: data });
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

/** The rating of exactly this text, once there is one. An empty text has none. */
export function useRating(text: string): { rating?: Rating; hasFailed: boolean } {
  const [last, setLast] = useState<Rated>();
  const [hasFailed, setFailed] = useState(false);
  const ask = useRef<(text: string) => void>(undefined);
  useLayoutEffect(() => {
    const controller = new AbortController();
    ask.current = startRater(setLast, () => setFailed(true), controller.signal);
    return () => controller.abort();
  }, []);
  useLayoutEffect(() => {
    setLast(undefined);
    ask.current?.(text);
  }, [text]);
  return { rating: last?.text === text ? last.rating : undefined, hasFailed };
}

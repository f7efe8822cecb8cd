import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Rating } from '../../rating/rating';
import { startRater } from './rater';

/** The rating of exactly this text, once there is one. An empty text has none. */
export function useRating(text: string): { rating?: Rating; hasFailed: boolean } {
  const [last, setLast] = useState<{ text: string; rating: Rating }>();
  const [hasFailed, setFailed] = useState(false);
  const ask = useRef<(text: string) => void>(undefined);
  useLayoutEffect(() => {
    const controller = new AbortController();
    ask.current = startRater(
      { onRating: (rated, rating) => setLast({ text: rated, rating }), onFailure: () => setFailed(true) },
      controller.signal,
    );
    return () => controller.abort();
  }, []);
  useLayoutEffect(() => {
    setLast(undefined);
    ask.current?.(text);
  }, [text]);
  return { rating: last?.text === text ? last.rating : undefined, hasFailed };
}

import { useEffect, useRef } from 'preact/hooks';

/**
 * Calls `onPassed` some time after `news` last changed, but not while the pointer is on the element: a click that is
 * meant for it would land on whatever it covers.
 */
export function usePassing<Shown extends Element>(
  news: unknown,
  milliseconds: number,
  onPassed: () => void,
): { current: Shown | null } {
  const element = useRef<Shown>(null);
  const latest = useRef(onPassed);
  latest.current = onPassed;
  useEffect(() => {
    if (!news) return undefined;
    const timer = setInterval(() => element.current?.matches(':hover') || latest.current(), milliseconds);
    return () => clearInterval(timer);
  }, [news, milliseconds]);
  return element;
}

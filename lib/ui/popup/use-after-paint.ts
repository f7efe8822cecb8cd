import { useEffect, useState } from 'preact/hooks';

const LONGEST_WAIT_MS = 100;

/** A module that the phrases do not need. Once `load` is given, it is fetched when the popup has nothing left to paint. */
export function useAfterPaint<Module>(load: (() => Promise<Module>) | undefined): Partial<Module> {
  const [loaded, setLoaded] = useState<Partial<Module>>({});
  useEffect(() => {
    // An effect alone runs before the paint if its component is drawn again meanwhile.
    if (load) requestIdleCallback(() => load().then(setLoaded), { timeout: LONGEST_WAIT_MS });
  }, [load]);
  return loaded;
}

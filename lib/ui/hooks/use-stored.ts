import { useLayoutEffect, useState } from 'preact/hooks';
import { watchSettings } from '../../extension/storage/watch-settings';

/** Loads what a storage key holds, and again whenever it changes. `load` must be the same function on each render. */
export function useStored<Value>(key: string | undefined, load: (key: string) => Promise<Value>): Value | undefined {
  const [loaded, setLoaded] = useState<{ key: string; value: Value }>();
  useLayoutEffect(() => {
    if (key === undefined) return;
    const controller = new AbortController();
    const refresh = (): unknown => load(key).then((value) => controller.signal.aborted || setLoaded({ key, value }));
    refresh();
    watchSettings((keys) => keys.includes(key) && refresh(), controller.signal);
    return () => controller.abort();
  }, [key, load]);
  return loaded?.key === key ? loaded?.value : undefined;
}

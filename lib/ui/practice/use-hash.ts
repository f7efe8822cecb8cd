import { useLayoutEffect, useState } from 'preact/hooks';

/** A page that names its screens by the hash keeps what it has in memory through Back and Forward. */
export function useHash(): string {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const controller = new AbortController();
    addEventListener('hashchange', () => setHash(location.hash), { signal: controller.signal });
    return () => controller.abort();
  }, []);
  return hash;
}

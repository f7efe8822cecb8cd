import { useEffect, useState } from 'preact/hooks';
import { compareSites, type SameSite } from '../../../extension/addresses';
import { askWorker } from '../../../extension/ask-worker';

/** Compares these origins. The worker is asked only if they differ, and until it answers each is a site of its own. */
export function useSameSite(compared: (string | undefined)[]): SameSite {
  const [names, setNames] = useState<Record<string, string>>({});
  const listed = [...new Set(compared)].filter(Boolean).join(' ');
  useEffect(() => {
    const origins = listed.split(' ');
    if (origins.length < 2) return;
    void askWorker('nameSites', { origins }).then((found) => setNames((known) => ({ ...known, ...found })));
  }, [listed]);
  return compareSites(names);
}

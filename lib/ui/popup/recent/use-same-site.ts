import { useEffect, useState } from 'preact/hooks';
import { compareSites } from '../../../extension/addresses';
import { askWorker } from '../../../extension/ask-worker';

/** Undefined until the worker has named both sites. */
export type SiteComparison = (one: string, other: string) => boolean | undefined;

/** Compares these origins. The worker is asked only if they differ. */
export function useSameSite(compared: (string | undefined)[]): SiteComparison {
  const [names, setNames] = useState<Record<string, string>>({});
  const listed = [...new Set(compared)].filter(Boolean).join(' ');
  useEffect(() => {
    const origins = listed.split(' ');
    if (origins.length < 2) return;
    void askWorker('nameSites', { origins }).then((found) => setNames((known) => ({ ...known, ...found })));
  }, [listed]);
  return (one, other) =>
    one === other || (one in names && other in names) ? compareSites(names)(one, other) : undefined;
}

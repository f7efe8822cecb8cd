import { askWorker } from '../../extension/ask-worker';
import { Keep } from '../../ui/card/Keep';
import { openOverlay } from './overlay';

const SHOWN_MS = 30_000;

/** Offers, in the window's corner, to keep what a site's refusals have taught. The popup offers the same. */
export function openKeep(): void {
  const controller = new AbortController();
  const overlay = openOverlay(
    undefined,
    () => undefined,
    AbortSignal.any([controller.signal, AbortSignal.timeout(SHOWN_MS)]),
  );
  overlay.show(<Keep onKeep={() => askWorker('keepOwnLessons', {})} onClose={() => controller.abort()} />);
}

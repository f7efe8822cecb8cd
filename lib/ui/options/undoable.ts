import { askWorker } from '../../extension/ask-worker';
import type { Change } from '../../extension/storage/format';
import { withoutDeadDefault } from '../../extension/storage/imported-lists';
import { previewChange } from '../../extension/storage/load-record';
import type { Undo } from '../../extension/storage/undo';
import type { Done } from '../parts/Undoable';

/** A change to the stored settings, as a step that can be taken back. */
export function undoable(undo: Undo, action: string, news: string): Done {
  const takeBack = async (): Promise<unknown> => askWorker('undo', { undo: await withoutDeadDefault(undo) });
  return { action, news, undo: undo.length > 0 ? takeBack : undefined };
}

/**
 * Asks the worker for a change, and fails only if it was not made. A worker that is stopped gives no answer, though it
 * may have made the change, so storage has the last word.
 */
export async function confirmChange(change: Change, ask: () => Promise<Undo | undefined>): Promise<Undo> {
  const { undo } = await previewChange(change);
  const answer = await ask().catch((failure: Error) => failure);
  if (Array.isArray(answer)) return answer;
  if ((await previewChange(change)).undo.length === 0) return undo;
  throw answer ?? new Error('The worker gave no answer');
}

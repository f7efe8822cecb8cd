import { askWorker } from '../../extension/messages';
import type { Undo } from '../../extension/storage/undo';
import type { Done } from '../parts/Undoable';

/** A change to the stored settings, as a step that can be taken back. */
export function undoable(undo: Undo, action: string, news: string): Done {
  return { action, news, undo: undo.length > 0 ? () => askWorker('undo', { undo }) : undefined };
}

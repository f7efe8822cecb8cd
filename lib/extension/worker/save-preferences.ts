import { changePreferences } from '../storage/preferences';
import { commit } from '../storage/records';
import type { Preferences } from '../storage/schemas';

let waiting: { changes: Partial<Preferences>; saved: Promise<unknown> } | undefined;

/**
 * Changes that arrive while a write waits for its turn join that write. They are gathered here and not in the page,
 * which may be closed at any moment.
 */
export async function savePreferences(changes: Partial<Preferences>): Promise<void> {
  const write = waiting ?? { changes: {}, saved: Promise.resolve() };
  Object.assign(write.changes, changes);
  if (!waiting) {
    const close = (): void => {
      if (waiting === write) waiting = undefined;
    };
    waiting = write;
    write.saved = commit({
      preferences(record) {
        close();
        return changePreferences(write.changes).preferences?.(record);
      },
    }).finally(close);
  }
  await write.saved;
}

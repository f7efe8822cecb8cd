import { askWorker } from '../../../extension/ask-worker';
import { t } from '../../../extension/i18n';
import { removeList as removal } from '../../../extension/storage/imported-lists';
import { loadPreferences } from '../../../extension/storage/preferences';
import { builtInName } from '../../hooks/use-lists';
import type { Done } from '../../parts/Undoable';
import { tenthsText } from '../../text/figures';
import { confirmChange, undoable } from '../undoable';
import { defaultBits } from './default-bits';

/** Removes an imported list, and says what became of the default if it was that list. */
export async function removeList(id: string): Promise<Done> {
  const before = await loadPreferences();
  const bitsBefore = before.list === id ? await defaultBits(before) : undefined;
  const undo = await confirmChange(removal(id), () => askWorker('removeList', { id }));
  const news = [t('listRemoved')];
  if (bitsBefore !== undefined) {
    const after = await loadPreferences();
    const bits = await defaultBits(after);
    news.push(t('defaultListNow', builtInName(after.list), after.words));
    if (bits < bitsBefore) news.push(t('defaultWeakened', tenthsText(bits), tenthsText(bitsBefore)));
  }
  return undoable(undo, t('remove'), news.join(' '));
}

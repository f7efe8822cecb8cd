import { changePreferences } from '../storage/preferences';
import { commit } from '../storage/records';
import type { Preferences } from '../storage/schemas';

export async function savePreferences(changes: Partial<Preferences>): Promise<void> {
  await commit(changePreferences(changes));
}

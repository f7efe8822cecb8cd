import type { JSX } from 'preact';
import { askWorker } from '../../extension/ask-worker';
import { type MessageKey, t } from '../../extension/i18n';
import { dropExpired } from '../../extension/record/expiry';
import type { PhraseRecord } from '../../extension/record/record';
import { type Preferences, RECENT_MINUTES, UNTIL_CLOSED, UNTIL_SAVED } from '../../extension/storage/schemas';
import { loadMemory } from '../../extension/storage/session/recent';
import type { Settings } from '../hooks/use-settings';
import { minutesText } from '../text/figures';
import { Choice } from './controls';
import type { Done, UndoHistory } from './Undoable';

const NAMES: Record<number, MessageKey> = {
  0: 'keepNothing',
  [UNTIL_CLOSED]: 'untilClosed',
  [UNTIL_SAVED]: 'untilSaved',
};

/** Without an argument, clears the entries of both kinds of window. They stay in this page until it closes, for Undo. */
export async function clearRecent(incognito?: boolean): Promise<Done> {
  const memory = await askWorker('clearRecent', { incognito });
  const undo = memory.recent.length > 0 ? () => askWorker('restoreRecent', { memory }) : undefined;
  return { action: t('clear'), news: t('recentCleared'), undo };
}

export function KeepRecent({ preferences, change, history }: Settings & { history: UndoHistory }): JSX.Element {
  /** A shorter time drops phrases at once, so that can be taken back like Clear all. */
  const choose = async (recentMinutes: Preferences['recentMinutes']): Promise<Done | undefined> => {
    const [memory, before] = [await loadMemory(), preferences.recentMinutes];
    change({ recentMinutes });
    const count = (records: PhraseRecord[]): number => records.filter(({ text }) => text !== '').length;
    if (count(dropExpired(memory.recent, recentMinutes, Date.now())) === count(memory.recent)) return undefined;
    const undo = async (): Promise<void> => {
      await change({ recentMinutes: before });
      await askWorker('restoreRecent', { memory });
    };
    return { action: t('remove'), news: t('recentDropped'), undo };
  };
  const help: MessageKey[] = ['memoryOnly', 'notAVault'];
  if (preferences.recentMinutes === UNTIL_SAVED) help.unshift('untilSavedHelp');
  return (
    <Choice
      label={t('keepRecent')}
      help={help.map((key) => t(key)).join(' ')}
      value={preferences.recentMinutes}
      onChange={(minutes) => history.run(() => choose(minutes))}
      options={RECENT_MINUTES.map((minutes) => [minutes, NAMES[minutes] ? t(NAMES[minutes]) : minutesText(minutes)])}
    />
  );
}

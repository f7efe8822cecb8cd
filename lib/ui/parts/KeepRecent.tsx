import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import { askWorker } from '../../extension/messages';
import { RECENT_MINUTES, UNTIL_CLOSED } from '../../extension/storage/schemas';
import type { Settings } from '../hooks/use-settings';
import { minutesText } from '../text/figures';
import { Choice } from './controls';
import type { Done } from './Undoable';

const nameOf = (minutes: number): string =>
  minutes === 0 ? t('keepNothing') : minutes === UNTIL_CLOSED ? t('untilClosed') : minutesText(minutes);

/** Without an argument, clears the entries of both kinds of window. They stay in this page until it closes, for Undo. */
export async function clearRecent(incognito?: boolean): Promise<Done> {
  const entries = await askWorker('clearRecent', { incognito });
  const undo = entries.length > 0 ? () => askWorker('restoreRecent', { entries }) : undefined;
  return { action: t('clear'), news: t('recentCleared'), undo };
}

export function KeepRecent({ preferences, change }: Settings): JSX.Element {
  return (
    <Choice
      label={t('keepRecent')}
      help={`${t('memoryOnly')} ${t('notAVault')}`}
      value={preferences.recentMinutes}
      onChange={(recentMinutes) => change({ recentMinutes })}
      options={RECENT_MINUTES.map((minutes) => [minutes, nameOf(minutes)])}
    />
  );
}

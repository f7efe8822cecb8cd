import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser, { type Permissions } from 'webextension-polyfill';
import { t } from '../../extension/i18n';
import { askWorker } from '../../extension/messages';
import { CLIPBOARD_SECONDS, type Preferences, RECENT_MINUTES } from '../../extension/storage/schemas';
import type { Settings } from '../hooks/use-settings';
import { Choice } from '../parts/controls';
import { Panel } from '../parts/Panel';
import { minutesText } from '../text/figures';

const CLIPBOARD: Permissions.Permissions = { permissions: ['clipboardWrite'] };

/** How long a phrase stays in Recent and on the clipboard. */
export function RetentionSettings({ preferences, change }: Settings): JSX.Element {
  const [news, setNews] = useState('');
  const [permitted, setPermitted] = useState(true);
  // The setting syncs between devices, and the permission does not.
  useEffect(() => void browser.permissions.contains(CLIPBOARD).then(setPermitted), []);
  const ask = (): unknown => browser.permissions.request(CLIPBOARD).then(setPermitted);
  const changeClipboard = (clipboardSeconds: Preferences['clipboardSeconds']): void => {
    change({ clipboardSeconds });
    if (clipboardSeconds > 0 && !permitted) ask();
  };
  return (
    <Panel title={t('keeping')}>
      <Choice
        label={t('keepRecent')}
        help={t('notAVault')}
        value={preferences.recentMinutes}
        onChange={(recentMinutes) => change({ recentMinutes })}
        options={RECENT_MINUTES.map((minutes) => [minutes, minutes === 0 ? t('keepNothing') : minutesText(minutes)])}
      />
      <Choice
        label={t('clearClipboard')}
        help={t('clearClipboardHelp')}
        value={preferences.clipboardSeconds}
        onChange={changeClipboard}
        options={CLIPBOARD_SECONDS.map((seconds) => [seconds, seconds === 0 ? t('never') : minutesText(seconds / 60)])}
      />
      {preferences.clipboardSeconds > 0 && !permitted && (
        <p class="warning" role="alert">
          {t('clipboardDenied')}{' '}
          <button type="button" class="link" onClick={ask}>
            {t('allow')}
          </button>
        </p>
      )}
      <div class="row">
        <button type="button" onClick={() => askWorker('clearRecent', {}).then(() => setNews(t('recentCleared')))}>
          {t('clearRecentNow')}
        </button>
        <p class="muted" role="status">
          {news || null}
        </p>
      </div>
    </Panel>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { t } from '../../extension/i18n';
import { askWorker } from '../../extension/messages';
import { CLIPBOARD_SECONDS, type Preferences, RECENT_MINUTES } from '../../extension/schemas';
import { Choice } from '../controls';
import { minutesText } from '../figures';
import type { Settings } from '../hooks';
import { Panel } from '../Panel';

/** How long a phrase stays in Recent and on the clipboard. */
export function Keeping({ preferences, change }: Settings): JSX.Element {
  const [news, setNews] = useState('');
  const changeClipboard = async (clipboardSeconds: Preferences['clipboardSeconds']): Promise<void> => {
    change({ clipboardSeconds });
    if (clipboardSeconds === 0 || (await browser.permissions.request({ permissions: ['clipboardWrite'] }))) return;
    change({ clipboardSeconds: 0 });
    setNews(t('clipboardDenied'));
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

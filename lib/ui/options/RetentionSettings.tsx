import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser, { type Permissions } from 'webextension-polyfill';
import { t } from '../../extension/i18n';
import { CLIPBOARD_SECONDS, type Preferences } from '../../extension/storage/schemas';
import type { Settings } from '../hooks/use-settings';
import { Choice } from '../parts/controls';
import { clearRecent, KeepRecent } from '../parts/KeepRecent';
import { Panel } from '../parts/Panel';
import { OnePress, type UndoHistory } from '../parts/Undoable';
import { minutesText } from '../text/figures';

const CLIPBOARD: Permissions.Permissions = { permissions: ['clipboardWrite'] };

/** How long a phrase stays in Recent and on the clipboard. */
export function RetentionSettings({ preferences, change, history }: Settings & { history: UndoHistory }): JSX.Element {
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
      <KeepRecent preferences={preferences} change={change} history={history} />
      <Choice
        label={t('clearClipboard')}
        help={`${t('clearClipboardHelp')} ${t('clipboardHistory')}`}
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
        <OnePress onPress={() => history.run(() => clearRecent())}>{t('clearRecentNow')}</OnePress>
      </div>
    </Panel>
  );
}

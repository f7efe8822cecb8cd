import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { FILL } from '../../extension/fill-command';
import { t } from '../../extension/i18n';

function openShortcutSettings(): Promise<unknown> {
  if (import.meta.env.FIREFOX) return browser.commands.openShortcutSettings();
  return browser.tabs.create({ url: 'chrome://extensions/shortcuts' });
}

/** The keys that are really bound. The manifest only suggests some, and another extension may hold them. */
export function Shortcut(): JSX.Element | null {
  const [keys, setKeys] = useState<string>();
  useEffect(() => {
    const read = async (): Promise<void> =>
      setKeys((await browser.commands.getAll()).find(({ name }) => name === FILL)?.shortcut ?? '');
    void read();
    // Chrome reports no change of keys, so they are read again when the user comes back.
    window.addEventListener('focus', read);
    return () => window.removeEventListener('focus', read);
  }, []);
  if (keys === undefined) return null;
  return (
    <div class="row spread">
      <p>{keys ? t('shortcutBound', keys) : t('shortcutUnbound')}</p>
      <button type="button" onClick={openShortcutSettings}>
        {t(keys ? 'shortcutChange' : 'shortcutSet')}
      </button>
    </div>
  );
}

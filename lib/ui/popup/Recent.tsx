import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { copyText } from '../../extension/copy';
import { locale, t } from '../../extension/i18n';
import { askWorker } from '../../extension/messages';
import type { RecentEntry } from '../../extension/storage/recent';
import { useSettings } from '../hooks/use-settings';
import { minutesText } from '../text/figures';

const isIncognito = async (): Promise<boolean> => (await browser.windows.getCurrent()).incognito;

const loadEntries = async (): Promise<RecentEntry[]> => askWorker('listRecent', { incognito: await isIncognito() });

export function Recent(): JSX.Element | null {
  const minutes = useSettings()?.preferences.recentMinutes;
  const [entries, setEntries] = useState<RecentEntry[]>();
  const [news, setNews] = useState('');

  useEffect(() => void loadEntries().then(setEntries), []);
  if (!entries || minutes === undefined) return null;

  const clear = async (): Promise<void> => {
    await askWorker('clearRecent', { incognito: await isIncognito() });
    setEntries(await loadEntries());
    setNews(t('recentCleared'));
  };
  const copy = async (text: string): Promise<void> => setNews(t((await copyText(text)) ? 'copiedNews' : 'copyFailed'));

  return (
    <div class="stack">
      <p class="muted">
        {minutes === 0 ? t('recentOff') : t('recentKept', minutesText(minutes))} {t('notAVault')}
      </p>
      {entries.length === 0 ? (
        <p>{t('recentEmpty')}</p>
      ) : (
        <>
          <ol class="plain items phrases">
            {entries.map((entry) => (
              <Entry key={entry.origin + entry.text} entry={entry} onCopy={copy} />
            ))}
          </ol>
          <div class="row">
            <button type="button" onClick={clear}>
              {t('clearRecent')}
            </button>
          </div>
        </>
      )}
      <p class="muted" role="status">
        {news || null}
      </p>
    </div>
  );
}

function Entry({
  entry: { text, origin, action, time },
  onCopy,
}: {
  entry: RecentEntry;
  onCopy(text: string): void;
}): JSX.Element {
  const [shown, setShown] = useState(false);
  const when = new Intl.DateTimeFormat(locale(), { timeStyle: 'medium' }).format(time);
  return (
    <li class="beside">
      <div>
        <p class="muted">
          <strong>{origin.replace(/^https:\/\//, '') || t('noSite')}</strong> · {t(`recent_${action}`, when)}
        </p>
        <p class="phrase" translate={false} aria-hidden={!shown}>
          {shown ? text : '••••••••••••'}
        </p>
      </div>
      <div class="row">
        <button type="button" onClick={() => setShown(!shown)}>
          {t(shown ? 'hidePhrase' : 'showPhrase')}
        </button>
        <button type="button" onClick={() => onCopy(text)}>
          {t('copy')}
        </button>
      </div>
    </li>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../extension/i18n';
import { isOwnPage } from '../../extension/messages';
import type { RecentEntry } from '../../extension/recent-entries';
import { useCopyKey } from '../hooks/use-copy-key';
import type { Settings } from '../hooks/use-settings';
import { clearRecent, KeepRecent } from '../parts/KeepRecent';
import { OnePress, useUndoHistory } from '../parts/Undoable';
import { clockText } from '../text/clock';
import { type ActiveTab, mayFill } from './active-tab';
import { News } from './News';
import { Fate, PhraseButtons } from './PhraseButtons';
import type { RecentView } from './use-recent';

interface Props {
  tab: ActiveTab;
  recent: RecentView;
}

export function Recent({ tab, recent, settings }: Props & { settings: Settings }): JSX.Element {
  const history = useUndoHistory();
  const entries = settings.preferences.recentMinutes === 0 ? [] : recent.entries.filter(({ text }) => text !== '');
  useCopyKey(entries, recent.noteCopy);
  return (
    <>
      <div class="stack results">
        {entries.length === 0 ? (
          <p>{t(settings.preferences.recentMinutes === 0 ? 'recentOff' : 'recentEmpty')}</p>
        ) : (
          <ol class="plain items phrases">
            {entries.map((entry) => (
              <Entry key={entry.origin + entry.id} entry={entry} tab={tab} recent={recent} />
            ))}
          </ol>
        )}
      </div>
      <News recent={recent} />
      <div class="stack settings">
        <div class="row spread">
          {entries.length > 0 && (
            <OnePress onPress={() => history.run(() => clearRecent(tab.incognito))}>{t('clearRecent')}</OnePress>
          )}
          {history.notice}
        </div>
        <KeepRecent {...settings} />
      </div>
    </>
  );
}

function siteOf(origin: string): string {
  return isOwnPage(`${origin}/`) ? 'Wordroll' : origin.replace(/^https:\/\//, '') || t('noSite');
}

function Entry({ entry, tab, recent }: Props & { entry: RecentEntry }): JSX.Element {
  const [shown, setShown] = useState(false);
  return (
    <li class="beside">
      <p class="muted">
        <strong dir="auto">{siteOf(entry.origin)}</strong> · {clockText(entry.time)} <Fate entry={entry} />
      </p>
      <div class="row">
        {shown && (
          <p class="phrase" dir="ltr" translate={false}>
            {entry.text}
          </p>
        )}
        <button type="button" class="link" onClick={() => setShown(!shown)}>
          {t(shown ? 'hidePhrase' : 'showPhrase')}
        </button>
      </div>
      <PhraseButtons phrase={entry} mayFill={mayFill(tab, entry)} recent={recent} />
    </li>
  );
}

import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { t } from '../../extension/i18n';
import type { PhraseRecord } from '../../extension/record/record';
import { loadMemory } from '../../extension/storage/session/recent';
import { type Settings, useSettings } from '../hooks/use-settings';
import { useStored } from '../hooks/use-stored';
import { Mark } from '../parts/icons';
import type { ActiveTab } from './active-tab';
import { Generator } from './Generator';
import { Recent } from './recent/Recent';
import { useRecent } from './recent/use-recent';

const VIEWS = ['generate', 'recent'] as const;
const LINKS = { check: 'checkLink', dice: 'realDice', practice: 'practice', why: 'whyLink' } as const;

type View = (typeof VIEWS)[number];

export function Popup({ tab }: { tab: ActiveTab | undefined }): JSX.Element {
  const [view, setView] = useState<View>('generate');
  const settings = useSettings();
  const entries = useStored('recent', loadMemory)?.recent;

  const onKeyDown = ({ key, currentTarget }: TargetedKeyboardEvent<HTMLElement>): void => {
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    const other = currentTarget.querySelector<HTMLElement>('[role=tab]:not(:focus)');
    other?.focus();
    other?.click();
  };

  return (
    <>
      <header class="row">
        <h1>
          <Mark />
          Wordroll
        </h1>
        <div class="row" role="tablist" onKeyDown={onKeyDown}>
          {VIEWS.map((name) => (
            <button
              type="button"
              role="tab"
              key={name}
              id={`tab-${name}`}
              aria-controls={name}
              aria-selected={view === name}
              onClick={() => setView(name)}
            >
              {t(`tab_${name}`)}
            </button>
          ))}
        </div>
      </header>
      <main>{tab && settings && entries && <Views {...{ view, tab, settings, entries }} />}</main>
      <nav class="row">
        {Object.entries(LINKS).map(([page, name]) => (
          <a key={page} href={`/${page}.html`} target="_blank" rel="noreferrer">
            {t(name)}
          </a>
        ))}
        <button type="button" class="link" onClick={() => browser.runtime.openOptionsPage()}>
          {t('options')}
        </button>
      </nav>
    </>
  );
}

function Views({
  view,
  entries,
  ...props
}: {
  view: View;
  tab: ActiveTab;
  settings: Settings;
  entries: PhraseRecord[];
}): JSX.Element {
  const recent = useRecent(props.tab, entries);
  return (
    <>
      <div id="generate" role="tabpanel" aria-labelledby="tab-generate" hidden={view !== 'generate'}>
        <Generator {...props} recent={recent} isShowing={view === 'generate'} />
      </div>
      <div id="recent" role="tabpanel" aria-labelledby="tab-recent" hidden={view !== 'recent'}>
        {view === 'recent' && <Recent {...props} recent={recent} />}
      </div>
    </>
  );
}

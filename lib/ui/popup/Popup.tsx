import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { t } from '../../extension/i18n';
import { useSettings } from '../hooks/use-settings';
import { Mark } from '../parts/icons';
import type { ActiveTab } from './active-tab';
import { Generator } from './Generator';
import { useRecent } from './recent/use-recent';
import { useAfterPaint } from './use-after-paint';

const loadRecent = () => import('./recent/Recent');

const VIEWS = ['generate', 'recent'] as const;
const LINKS = { check: 'checkLink', dice: 'realDice', practice: 'practice', why: 'whyLink' } as const;

export function Popup({ tab }: { tab: ActiveTab | undefined }): JSX.Element {
  const [view, setView] = useState<(typeof VIEWS)[number]>('generate');
  const settings = useSettings();
  const recent = useRecent(tab);
  const { Recent } = useAfterPaint(recent && loadRecent);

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
      <main>
        {tab && settings && recent && (
          <>
            <div id="generate" role="tabpanel" aria-labelledby="tab-generate" hidden={view !== 'generate'}>
              <Generator tab={tab} settings={settings} recent={recent} isShowing={view === 'generate'} />
            </div>
            <div id="recent" role="tabpanel" aria-labelledby="tab-recent" hidden={view !== 'recent'}>
              {view === 'recent' && Recent && <Recent tab={tab} settings={settings} recent={recent} />}
            </div>
          </>
        )}
      </main>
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

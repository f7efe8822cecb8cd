import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { t } from '../../extension/i18n';
import { Title } from '../parts/Title';
import type { ActiveTab } from './active-tab';
import { Generator } from './Generator';
import { Recent } from './Recent';

const VIEWS = ['generate', 'recent'] as const;

export function Popup({ tab }: { tab: ActiveTab | undefined }): JSX.Element {
  const [view, setView] = useState<(typeof VIEWS)[number]>('generate');

  const onKeyDown = ({ key, currentTarget }: TargetedKeyboardEvent<HTMLElement>): void => {
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    const other = currentTarget.querySelector<HTMLElement>('[role=tab]:not(:focus)');
    other?.focus();
    other?.click();
  };

  return (
    <>
      <header class="row">
        <Title>Wordroll</Title>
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
        <nav class="row">
          <a href="/dice.html" target="_blank" rel="noreferrer">
            {t('realDice')}
          </a>
          <button type="button" class="link" onClick={() => browser.runtime.openOptionsPage()}>
            {t('options')}
          </button>
        </nav>
      </header>
      <main>
        <div id="generate" role="tabpanel" aria-labelledby="tab-generate" hidden={view !== 'generate'}>
          <Generator tab={tab} />
        </div>
        <div id="recent" role="tabpanel" aria-labelledby="tab-recent" hidden={view !== 'recent'}>
          {view === 'recent' && <Recent />}
        </div>
      </main>
    </>
  );
}

import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { type ActiveTab, NO_TAB } from '../../extension/active-tab';
import { t } from '../../extension/i18n';
import { Title } from '../Title';
import { Generator } from './Generator';
import { Recent } from './Recent';

const VIEWS = ['generate', 'recent'] as const;
/** The phrases wait this long for the page's rules. A slower page has them refitted when it answers. */
const PATIENCE_MS = 300;

export function Popup({ inspection }: { inspection: Promise<ActiveTab> }): JSX.Element {
  const [view, setView] = useState<(typeof VIEWS)[number]>('generate');
  const [tab, setTab] = useState<ActiveTab>();
  useLayoutEffect(() => {
    const timer = setTimeout(() => setTab(NO_TAB), PATIENCE_MS);
    void inspection.then((found) => {
      clearTimeout(timer);
      setTab(found);
    });
  }, [inspection]);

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

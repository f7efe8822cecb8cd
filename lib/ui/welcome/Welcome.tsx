import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { FILL } from '../../extension/fill-command';
import { t } from '../../extension/i18n';
import { useSettings } from '../hooks/use-settings';
import { ListSuggestion } from '../parts/ListSuggestion';
import { Panel } from '../parts/Panel';
import { Title } from '../parts/Title';

export function Welcome(): JSX.Element {
  const settings = useSettings();
  const [shortcut, setShortcut] = useState<string>();
  useEffect(
    () => void browser.commands.getAll().then((all) => setShortcut(all.find(({ name }) => name === FILL)?.shortcut)),
    [],
  );
  return (
    <main class="stack sheet">
      <Title>{t('welcomeTitle')}</Title>
      <p>{t('description')}</p>
      <Panel title={t('wayOffer')}>
        <p>{t('wayOfferHelp')}</p>
      </Panel>
      <Panel title={t('wayMenu')}>
        <p>
          {t('wayMenuHelp', t('menuFill'))} {shortcut && t('wayShortcut', shortcut)}
        </p>
      </Panel>
      <Panel title={t('wayPopup')}>
        <p>{t('wayPopupHelp')}</p>
      </Panel>
      <p>{t('notAVault')}</p>
      {settings && <ListSuggestion {...settings} />}
      <nav class="row links">
        <a href="/options.html">{t('options')}</a>
        <a href="/dice.html">{t('realDice')}</a>
      </nav>
    </main>
  );
}

import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import { useSettings } from '../hooks/use-settings';
import { Shortcut } from '../options/Shortcut';
import { ListSuggestion } from '../parts/ListSuggestion';
import { Panel } from '../parts/Panel';
import { Title } from '../parts/Title';
import { TrialField } from './TrialField';

export function Welcome(): JSX.Element {
  const settings = useSettings();
  return (
    <main class="stack sheet">
      <Title>{t('welcomeTitle')}</Title>
      <p>{t('description')}</p>
      <Panel title={t('wayOffer')}>
        <p class="trial">{t('wayOfferHelp')}</p>
        <TrialField />
      </Panel>
      <Panel title={t('wayMenu')}>
        <p>{t('wayMenuHelp', t('menuFill'))}</p>
        <Shortcut />
      </Panel>
      <Panel title={t('wayPopup')}>
        <p>{t('wayPopupHelp')}</p>
      </Panel>
      <p>{t('notAVault')}</p>
      {settings && <ListSuggestion {...settings} />}
      <nav class="row links">
        <a href="/options.html">{t('options')}</a>
        <a href="/why.html">{t('whyLink')}</a>
        <a href="/dice.html">{t('realDice')}</a>
      </nav>
    </main>
  );
}

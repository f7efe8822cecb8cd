import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import { ListSuggestion } from '../ListSuggestion';
import { Title } from '../Title';
import { useSettings } from '../use-settings';
import { Backup } from './Backup';
import { DefaultRecipe } from './DefaultRecipe';
import { Filling } from './Filling';
import { Keeping } from './Keeping';
import { Sites } from './Sites';
import { WordLists } from './WordLists';

export function Options(): JSX.Element | null {
  const settings = useSettings();
  if (!settings) return null;
  return (
    <main class="stack sheet">
      <Title>{t('optionsTitle')}</Title>
      <p class="muted">{t('savesItself')}</p>
      <ListSuggestion {...settings} />
      <DefaultRecipe {...settings} />
      <Filling {...settings} />
      <Sites />
      <WordLists {...settings} />
      <Keeping {...settings} />
      <Backup />
      <nav class="row links">
        <a href="/dice.html">{t('realDice')}</a>
        <a href="/welcome.html">{t('welcomeLink')}</a>
        <a href="/CREDITS.txt">{t('credits')}</a>
      </nav>
      <p class={settings.outcome?.saved === false ? 'toast warning' : 'toast'} role="status">
        {settings.outcome?.text}
      </p>
    </main>
  );
}

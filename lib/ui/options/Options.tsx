import type { JSX } from 'preact';
import { locale, t } from '../../extension/i18n';
import { type Settings, useSettings } from '../hooks/use-settings';
import { ListSuggestion } from '../parts/ListSuggestion';
import { Title } from '../parts/Title';
import { useUndoHistory } from '../parts/Undoable';
import { Backup } from './Backup';
import { DefaultRecipe } from './DefaultRecipe';
import { FillSettings } from './FillSettings';
import { Notices } from './Notices';
import { RetentionSettings } from './RetentionSettings';
import { Sites } from './Sites';
import { WordLists } from './WordLists';

export function Options(): JSX.Element | null {
  const stored = useSettings();
  const history = useUndoHistory();
  if (!stored) return null;
  const settings: Settings = {
    ...stored,
    change(changes) {
      history.dismiss();
      return stored.change(changes);
    },
  };
  return (
    <main class="stack sheet">
      <Title>{t('optionsTitle')}</Title>
      <p class="muted">{t('savesItself')}</p>
      <ListSuggestion {...settings} />
      <DefaultRecipe {...settings} />
      <FillSettings {...settings} />
      <Sites history={history} />
      <WordLists {...settings} history={history} />
      <RetentionSettings {...settings} history={history} />
      <Backup history={history} />
      <nav class="row links">
        <a href="/check.html">{t('checkLink')}</a>
        <a href="/why.html">{t('whyLink')}</a>
        <a href="/dice.html">{t('realDice')}</a>
        <a href="/practice.html">{t('practice')}</a>
        <a href="/welcome.html">{t('welcomeLink')}</a>
        <a href="/CREDITS.txt">{t('credits')}</a>
      </nav>
      {!locale().startsWith('en') && <p class="muted">{t('modelMade')}</p>}
      <Notices outcome={settings.outcome} history={history} />
    </main>
  );
}

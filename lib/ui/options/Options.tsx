import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import { useSettings } from '../hooks';
import { DefaultRecipe } from './DefaultRecipe';
import { Filling } from './Filling';
import { Keeping } from './Keeping';
import { Sites } from './Sites';

export function Options(): JSX.Element | null {
  const settings = useSettings();
  if (!settings) return null;
  return (
    <main class="stack sheet">
      <h1>
        <img src="/icon/48.png" width={28} height={28} alt="" />
        {t('optionsTitle')}
      </h1>
      <p class="muted">{t('savesItself')}</p>
      <DefaultRecipe {...settings} />
      <Filling {...settings} />
      <Sites />
      <Keeping {...settings} />
      <p class={settings.outcome?.saved === false ? 'toast warning' : 'toast'} role="status">
        {settings.outcome?.text}
      </p>
    </main>
  );
}

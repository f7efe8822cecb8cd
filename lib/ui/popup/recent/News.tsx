import type { JSX } from 'preact';
import { t } from '../../../extension/i18n';
import type { RecentView } from './use-recent';

/** What came of the last step, and a warning for as long as the clipboard and the form differ. */
export function News({ recent: { news, filled, isCopyStale, copy } }: { recent: RecentView }): JSX.Element {
  const differs = filled && isCopyStale;
  return (
    <div class="stack strip">
      <p class={news?.isGood === false ? 'warning' : differs ? 'unseen' : 'muted'} role="status">
        {news?.text}
      </p>
      <p class="warning" role="alert">
        {differs ? t('staleCopy') : null}
        {differs && filled.text ? (
          <button type="button" class="link" onClick={() => copy([filled])}>
            {t('copyFilled')}
          </button>
        ) : null}
      </p>
    </div>
  );
}

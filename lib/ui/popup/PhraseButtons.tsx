import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import type { RecentEntry } from '../../extension/recent-entries';
import { IconButton } from '../parts/icons';
import { OnePress } from '../parts/Undoable';
import type { Placed, RecentView } from './use-recent';

interface Props {
  phrase: Placed;
  /** Tells the buttons of one fresh phrase from those of the next. */
  number?: number;
  mayFill: boolean;
  recent: RecentView;
}

export function PhraseButtons({ phrase, number, mayFill, recent }: Props): JSX.Element {
  const named = (action: 'fill' | 'copy' | 'largeType' | 'practice'): string =>
    number ? t(`${action}Numbered`, number) : t(action);
  return (
    <div class="row buttons">
      {mayFill && (
        <OnePress name={named('fill')} onPress={() => recent.fill(phrase)}>
          {t('fill')}
        </OnePress>
      )}
      <OnePress name={named('copy')} onPress={() => recent.copy([phrase])}>
        {t('copy')}
      </OnePress>
      <IconButton shape="large" label={named('largeType')} onClick={() => recent.enlarge(phrase)} />
      <IconButton shape="keyboard" label={named('practice')} onClick={() => recent.practise(phrase)} />
    </div>
  );
}

/** What has become of a phrase. */
export function Fate({ entry: { action, copy } }: { entry: RecentEntry }): JSX.Element {
  const isBad = !['filled', 'copied', 'shown'].includes(action);
  return (
    <>
      <span class={isBad ? 'fate bad' : 'fate'}>{t(`fate_${action}`)}</span>{' '}
      {copy && action !== 'copied' && <span class="fate">{t('fate_copied')}</span>}
    </>
  );
}

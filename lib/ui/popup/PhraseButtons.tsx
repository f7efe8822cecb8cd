import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import { findFate, type PhraseRecord } from '../../extension/record/record';
import { IconButton } from '../parts/icons';
import { OnePress } from '../parts/Undoable';
import type { Placed, RecentView } from './use-recent';

interface Props {
  phrase: Placed;
  /** Tells the buttons of one fresh phrase from those of the next. */
  number?: number;
  /** Absent where the phrase cannot be filled. */
  into?: 'form' | 'cursor';
  recent: RecentView;
}

export function PhraseButtons({ phrase, number, into, recent }: Props): JSX.Element {
  const named = (action: 'fill' | 'copy' | 'largeType' | 'practice'): string =>
    number ? t(`${action}Numbered`, number) : t(action);
  return (
    <div class="row buttons">
      {into && (
        <OnePress name={named('fill')} onPress={() => recent.fill(phrase, into)}>
          {t('fill')}
        </OnePress>
      )}
      <OnePress name={named('copy')} onPress={() => recent.copy([phrase])}>
        {t('copy')}
      </OnePress>
      <IconButton shape="large" label={named('largeType')} onClick={() => recent.open('shown', phrase)} />
      <IconButton shape="keyboard" label={named('practice')} onClick={() => recent.open('practised', phrase)} />
    </div>
  );
}

/** What has become of a phrase. */
export function Fate({ record }: { record: PhraseRecord }): JSX.Element {
  const fate = findFate(record);
  const isBad = ['undone', 'replaced', 'lost', 'refused', 'heldUp'].includes(fate);
  const isCopiedToo = fate !== 'copied' && record.exits.some(({ way }) => way === 'copied');
  return (
    <>
      <span class={isBad ? 'fate bad' : 'fate'}>{t(`fate_${fate}`)}</span>{' '}
      {isCopiedToo && <span class="fate">{t('fate_copied')}</span>}
    </>
  );
}

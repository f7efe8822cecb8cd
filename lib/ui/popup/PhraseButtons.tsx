import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import { findFate, hasEnded, type PhraseRecord } from '../../extension/record/record';
import { IconButton } from '../parts/icons';
import { OnePress } from '../parts/Undoable';
import type { Target } from './active-tab';
import type { Placed, RecentView } from './recent/use-recent';

interface Props {
  phrase: Placed;
  /** Tells the buttons of one fresh phrase from those of the next. */
  number?: number;
  /** Absent where the phrase cannot be filled. */
  target?: Target;
  recent: RecentView;
}

export function PhraseButtons({ phrase, number, target, recent }: Props): JSX.Element {
  const named = (action: 'fill' | 'copy' | 'largeType' | 'wifiSlip' | 'practice'): string =>
    number ? t(`${action}Numbered`, number) : t(action);
  return (
    <div class="row buttons">
      {target && (
        <OnePress name={named('fill')} onPress={() => recent.fill(phrase, target)}>
          {t('fill')}
        </OnePress>
      )}
      <OnePress name={named('copy')} onPress={() => recent.copy([phrase])}>
        {t('copy')}
      </OnePress>
      {phrase.purpose === 'wifi' ? (
        <OnePress name={named('wifiSlip')} onPress={() => recent.open('shown', phrase)}>
          {t('slip')}
        </OnePress>
      ) : (
        <IconButton shape="large" label={named('largeType')} onClick={() => recent.open('shown', phrase)} />
      )}
      {phrase.purpose !== 'username' && (
        <IconButton shape="keyboard" label={named('practice')} onClick={() => recent.open('practised', phrase)} />
      )}
    </div>
  );
}

/** What has become of a phrase. */
export function Fate({ record }: { record: PhraseRecord }): JSX.Element {
  const fate = findFate(record);
  const isBad = hasEnded(fate) || fate === 'refused' || fate === 'heldUp';
  const isCopiedToo = fate !== 'copied' && record.exits.some(({ way }) => way === 'copied');
  return (
    <>
      <span class={isBad ? 'fate bad' : 'fate'}>{t(`fate_${fate}`)}</span>{' '}
      {isCopiedToo && <span class="fate">{t('fate_copied')}</span>}
    </>
  );
}

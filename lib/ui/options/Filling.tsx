import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import { FLOOR } from '../../extension/schemas';
import { Check, NumberField } from '../controls';
import { Panel } from '../Panel';
import type { Settings } from '../use-settings';

export function Filling({ preferences, change }: Settings): JSX.Element {
  return (
    <Panel title={t('filling')}>
      <Check
        label={t('offers')}
        help={t('offersHelp')}
        value={preferences.offers}
        onChange={(offers) => change({ offers })}
      />
      <Check
        label={t('addCapitalAndDigit')}
        help={t('addCapitalAndDigitHelp')}
        value={preferences.addCapitalAndDigit}
        onChange={(addCapitalAndDigit) => change({ addCapitalAndDigit })}
      />
      <NumberField
        label={t('floor')}
        help={t('floorHelp')}
        range={FLOOR}
        value={preferences.floor}
        onChange={(floor) => change({ floor })}
      />
    </Panel>
  );
}

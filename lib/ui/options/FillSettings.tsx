import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import { FLOOR } from '../../extension/storage/schemas';
import { FORMS } from '../../generator/plan';
import type { Settings } from '../hooks/use-settings';
import { Check, Choice, NumberField } from '../parts/controls';
import { Panel } from '../parts/Panel';
import { Shortcut } from './Shortcut';

export function FillSettings({ preferences, change }: Settings): JSX.Element {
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
      <Choice
        label={t('belowFloor')}
        value={preferences.belowFloor}
        onChange={(belowFloor) => change({ belowFloor })}
        options={FORMS.map((form) => [form, t(`form_${form}`)])}
      />
      <Shortcut />
    </Panel>
  );
}

import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import { FLOOR } from '../../extension/storage/schemas';
import { FORMS } from '../../generator/plan';
import type { Settings } from '../hooks/use-settings';
import { bindControls, Check, Choice, NumberField } from '../parts/controls';
import { Panel } from '../parts/Panel';
import { Shortcut } from './Shortcut';

export function FillSettings({ preferences, change }: Settings): JSX.Element {
  const control = bindControls(preferences, change);
  return (
    <Panel title={t('filling')}>
      <Check {...control('offers')} help={t('offersHelp')} />
      <Check {...control('addCapitalAndDigit')} help={t('addCapitalAndDigitHelp')} />
      <NumberField {...control('floor')} help={t('floorHelp')} range={FLOOR} />
      <Choice {...control('belowFloor')} options={FORMS.map((form) => [form, t(`form_${form}`)])} />
      <Shortcut />
    </Panel>
  );
}

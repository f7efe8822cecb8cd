import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import { PURPOSES, type Purpose } from '../../generator/recipe';

/** What the secret is for. */
export function Purposes({ value, onChange }: { value: Purpose; onChange(purpose: Purpose): void }): JSX.Element {
  return (
    <>
      <fieldset class="row purposes">
        <legend class="unseen">{t('purposeQuestion')}</legend>
        {PURPOSES.map((purpose) => (
          <label key={purpose}>
            <input type="radio" name="purpose" checked={purpose === value} onChange={() => onChange(purpose)} />
            {t(`purpose_${purpose}`)}
          </label>
        ))}
      </fieldset>
      <p class="muted" role="status">
        {value !== 'account' && t(`purposeHelp_${value}`)}
      </p>
    </>
  );
}

import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import type { Purpose } from '../../generator/recipe';
import { IconButton, Mark } from '../parts/icons';

/** A box with no name beside a password field looks like phishing. */
export function Header({ purpose, onClose }: { purpose?: Purpose; onClose(): void }): JSX.Element {
  return (
    <div class="brand">
      <Mark />
      <strong>Wordroll</strong>
      {purpose && <span class="muted">{t(`purpose_${purpose}`)}</span>}
      <IconButton shape="close" label={t('close')} onClick={onClose} />
    </div>
  );
}

import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import { IconButton, Mark } from '../parts/icons';

/** A box with no name beside a password field looks like phishing. */
export function Header({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <div class="brand">
      <Mark />
      <strong>Wordroll</strong>
      <IconButton shape="close" label={t('close')} onClick={onClose} />
    </div>
  );
}

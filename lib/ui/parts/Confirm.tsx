import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../extension/i18n';

/** A button for what cannot be undone. It asks once more, in place. */
export function Confirm({ label, name, onConfirm }: { label: string; name?: string; onConfirm(): void }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const onClick = (): void => {
    if (asking) onConfirm();
    setAsking(!asking);
  };
  return (
    <button
      type="button"
      class={asking ? 'danger' : undefined}
      aria-label={asking ? undefined : name}
      aria-live="polite"
      onClick={onClick}
      onBlur={() => setAsking(false)}
    >
      {asking ? t('confirm', label) : label}
    </button>
  );
}

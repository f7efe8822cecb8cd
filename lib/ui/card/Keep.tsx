import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../extension/i18n';
import { failureText } from '../text/failure';
import { Header } from './Header';

/** After a site has accepted a password that it took refusals to find. */
export function Keep({ onKeep, onClose }: { onKeep(): Promise<unknown>; onClose?(): void }): JSX.Element {
  const [news, setNews] = useState('');
  const keep = (): void =>
    void onKeep().then(
      () => setNews(t('kept')),
      (failure: Error) => setNews(failureText(failure)),
    );
  return (
    <div class="stack">
      {onClose && <Header onClose={onClose} />}
      <p role="status">{news || t('keepOffer')}</p>
      {!news && (
        <div class="row">
          <button type="button" onClick={keep}>
            {t('keep')}
          </button>
        </div>
      )}
    </div>
  );
}

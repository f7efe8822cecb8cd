import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { copyText } from '../../extension/copy';
import { t } from '../../extension/i18n';

/** Copy and Practice for a master password, which never enters Recent. */
export function TakePhrase({ text, onPractice }: { text: string; onPractice(): void }): JSX.Element {
  const [copy, setCopy] = useState<{ text: string; done: boolean }>();
  const news = copy && (!copy.done ? 'copyFailed' : copy.text === text ? 'copiedNews' : 'changedSinceCopy');
  return (
    <>
      <button type="button" class="primary" onClick={async () => setCopy({ text, done: await copyText(text) })}>
        {t('copy')}
      </button>
      <button type="button" onClick={onPractice}>
        {t('practice')}
      </button>
      <p class={news === 'copiedNews' ? 'muted' : 'warning'} role="status">
        {news && t(news)}
      </p>
    </>
  );
}

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CONTENT_SCRIPTS } from '../../extension/frames';
import { t } from '../../extension/i18n';

/** A sign-up form that goes nowhere. The browser puts no content script into this page, so it loads the real one itself. */
export function TrialField(): JSX.Element {
  const [isFilled, setFilled] = useState(false);
  useEffect(() => {
    for (const src of CONTENT_SCRIPTS)
      document.head.append(Object.assign(document.createElement('script'), { src, async: false }));
  }, []);
  return (
    <>
      <form class="stack trial" onSubmit={(event) => event.preventDefault()}>
        <label for="trial">{t('trialField')}</label>
        <input
          id="trial"
          name="new-password"
          type="password"
          autocomplete="new-password"
          // A fill inserts the whole phrase at once.
          onInput={({ currentTarget: { value }, data }) => setFilled(value.length > 1 && data === value)}
        />
      </form>
      <p role="status">{isFilled ? t('trialDone') : null}</p>
    </>
  );
}

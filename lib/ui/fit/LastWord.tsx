import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import { LONGEST_MESSAGE, type Ruling } from '../../extension/messages';
import type { Fate } from '../../extension/record/record';
import { UNRECORDED } from '../parts/controls';

interface Props {
  fate: Fate;
  /** That fate is the user's own word. */
  isRuled: boolean;
  onRule(ruling: Omit<Ruling, 'id'>): void;
}

/** Lets the user say whether a phrase worked, and give the message of a site that Wordroll could not read. */
export function LastWord({ fate, isRuled, onRule }: Props): JSX.Element {
  const isRefused = fate === 'refused';
  const [name, worked] = isRuled
    ? (['takeWordBack', undefined] as const)
    : ([isRefused ? 'didWork' : 'didNotWork', isRefused] as const);
  const tell = (message: string): void => onRule({ worked: false, message });
  return (
    <>
      <button type="button" class="link" onClick={({ detail }) => detail > 1 || onRule({ worked })}>
        {t(name)}
      </button>
      {isRuled && isRefused && (
        <textarea
          class="message"
          rows={1}
          dir="auto"
          maxLength={LONGEST_MESSAGE}
          aria-label={t('pasteMessage')}
          placeholder={t('pasteMessage')}
          onInput={({ currentTarget }) => tell(currentTarget.value)}
          {...UNRECORDED}
        />
      )}
    </>
  );
}

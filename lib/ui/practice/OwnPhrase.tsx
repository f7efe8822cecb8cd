import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_OWN_PHRASE } from '../../dice/learning/own-phrase';
import { t } from '../../extension/i18n';
import { PhraseForm } from './PhraseForm';

interface Props {
  label: string;
  action: string;
  fromMemory?: boolean;
  onPhrase(text: string): void;
}

/** Asks for a phrase that the page does not know. */
export function OwnPhrase({ onPhrase, ...form }: Props): JSX.Element {
  const [fault, setFault] = useState('');
  const take = (typed: string): boolean => {
    const tooLong = [...typed.normalize()].length > LONGEST_OWN_PHRASE;
    const refusal = tooLong ? t('rollsTooLong', LONGEST_OWN_PHRASE) : typed.trim() ? '' : t('typeFirst');
    setFault(refusal);
    if (!refusal) onPhrase(typed);
    return !refusal;
  };
  return <PhraseForm {...form} news={fault ? { text: fault, isFault: true } : undefined} onSubmit={take} />;
}

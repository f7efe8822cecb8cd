import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../extension/i18n';
import { loadWordList } from '../../../extension/load-wordlist';
import type { Preferences } from '../../../extension/storage/schemas';
import { ownList } from '../../../wordlists/wordlist';
import { tenthsText } from '../../text/figures';
import { defaultBits } from './default-bits';

async function lossText(preferences: Preferences, words: string[]): Promise<string> {
  const present = await loadWordList(preferences.list);
  if (words.length >= present.words.length) return '';
  const list = ownList('', words, false);
  const [before, after] = [await defaultBits(preferences, present), await defaultBits(preferences, list)];
  return after < before ? t('defaultWouldWeaken', tenthsText(after), tenthsText(before)) : '';
}

/** Says what a shorter list would cost as the default, before the user makes it that. */
export function WeakerDefault({ preferences, words }: { preferences: Preferences; words: string[] }): JSX.Element {
  const [text, setText] = useState('');
  useEffect(() => {
    const controller = new AbortController();
    void lossText(preferences, words).then((found) => controller.signal.aborted || setText(found));
    return () => controller.abort();
  }, [preferences, words]);
  return <>{text && <p class="muted">{text}</p>}</>;
}

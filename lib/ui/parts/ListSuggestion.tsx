import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import { listForBrowser, loadWordList } from '../../extension/load-wordlist';
import { recipeBits, strongAs } from '../../generator/words/word-plan';
import { DEFAULT_LIST } from '../../wordlists/wordlist';
import { builtInName } from '../hooks/use-lists';
import type { Settings } from '../hooks/use-settings';

/** Offers the list in the browser's language to someone who still has the default. */
export function ListSuggestion({ preferences, change }: Settings): JSX.Element | null {
  const id = listForBrowser();
  if (!id || preferences.list !== DEFAULT_LIST) return null;
  const accept = async (): Promise<void> => {
    const [before, after] = await Promise.all([loadWordList(DEFAULT_LIST), loadWordList(id)]);
    change({ list: id, words: strongAs(recipeBits(preferences, before), preferences, after).words });
  };
  return (
    <div class="row spread sample">
      <p>{t('listSuggestion', builtInName(id))}</p>
      <button type="button" onClick={accept}>
        {t('useList')}
      </button>
    </div>
  );
}

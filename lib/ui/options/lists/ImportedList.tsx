import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { askWorker } from '../../../extension/ask-worker';
import { t } from '../../../extension/i18n';
import { loadWordList } from '../../../extension/load-wordlist';
import type { ListSummary } from '../../../extension/storage/imported-lists';
import { LONGEST_NAME } from '../../../extension/storage/schemas';
import { writeWordList } from '../../../wordlists/list-file/write';
import { TypedField } from '../../parts/controls';
import { OnePress } from '../../parts/Undoable';
import { failureText } from '../../text/failure';
import { bitsEachText } from '../../text/figures';
import { download } from '../files';

interface Props extends ListSummary {
  isInUse: boolean;
  onRemove(): void;
}

export function ImportedList({ id, name, size, fitForDice, isInUse, onRemove }: Props): JSX.Element {
  const [error, setError] = useState('');
  const [typed, setTyped] = useState(name);
  const rename = (next: string): void => {
    setTyped(next);
    askWorker('renameList', { id, name: next }).then(
      () => setError(''),
      (failure: Error) => setError(failureText(failure)),
    );
  };
  const facts = [t('entries', size), bitsEachText(size), !fitForDice && t('notForDice'), isInUse && t('inUse')];
  return (
    <li class="stack">
      <div class="beside">
        <div>
          <p class="list-name" translate={false}>
            <bdi>{name}</bdi>
          </p>
          <p class="muted">{facts.filter(Boolean).join(' · ')}</p>
        </div>
        <div class="row">
          <button
            type="button"
            aria-label={t('exportNamed', name)}
            onClick={async () => download(`${name}.txt`, writeWordList(await loadWordList(id)))}
          >
            {t('export')}
          </button>
          <OnePress name={t('removeNamed', name)} onPress={onRemove}>
            {t('remove')}
          </OnePress>
        </div>
      </div>
      <TypedField
        label={t('listName')}
        value={typed}
        onChange={rename}
        parse={(text) => (text.trim() && text.length <= LONGEST_NAME ? { value: text.trim() } : undefined)}
        error={t('badName', LONGEST_NAME)}
        attributes={{ type: 'text' }}
      />
      <p class="warning" role="alert">
        {error || null}
      </p>
    </li>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../extension/i18n';
import { BUILT_IN, loadWordList } from '../../extension/load-wordlist';
import { askWorker } from '../../extension/messages';
import { type ListSummary, listImported } from '../../extension/storage/imported-lists';
import { LONGEST_NAME } from '../../extension/storage/schemas';
import { writeWordList } from '../../wordlists/list-file/write';
import { builtInName } from '../hooks/use-lists';
import type { Settings } from '../hooks/use-settings';
import { useStored } from '../hooks/use-stored';
import { TypedField } from '../parts/controls';
import { Fold } from '../parts/Fold';
import { Panel } from '../parts/Panel';
import { type Done, OnePress, type UndoHistory } from '../parts/Undoable';
import { failureText } from '../text/failure';
import { bitsEachText } from '../text/figures';
import { download } from './files';
import { ImportList } from './ImportList';
import { undoable } from './undoable';

export function WordLists({ preferences, change, history }: Settings & { history: UndoHistory }): JSX.Element {
  const imported = useStored('lists', listImported) ?? [];
  return (
    <Panel title={t('wordLists')}>
      <Fold title={t('builtInLists')}>
        <ul class="plain items">
          {BUILT_IN.map(({ id, language, size, usable, samples, source, licence, sha256 }) => (
            <li key={id}>
              <p>
                <strong>{builtInName(id)}</strong> · {t('entries', size)} · {bitsEachText(usable)}
              </p>
              <p class="preview" lang={language} translate={false}>
                {samples.join('  ')}
              </p>
              {usable < size && <p class="muted">{t('neverGenerated', size - usable)}</p>}
              <p class="muted">
                {source} · {licence}
              </p>
              <p class="muted">SHA-256 {sha256}</p>
            </li>
          ))}
        </ul>
      </Fold>
      <ImportList stored={imported.map(({ id }) => id)} inUse={preferences.list} onUse={(list) => change({ list })} />
      {imported.length > 0 && (
        <ul class="plain items">
          {imported.map((list) => (
            <Imported key={list.id} {...list} onRemove={() => history.run(() => remove(list.id))} />
          ))}
        </ul>
      )}
    </Panel>
  );
}

async function remove(id: string): Promise<Done> {
  return undoable(await askWorker('removeList', { id }), t('remove'), t('listRemoved'));
}

function Imported({ id, name, size, fitForDice, onRemove }: ListSummary & { onRemove(): void }): JSX.Element {
  const [error, setError] = useState('');
  const store = (saving: Promise<unknown>): unknown =>
    saving.then(
      () => setError(''),
      (failure: Error) => setError(failureText(failure)),
    );
  const [typed, setTyped] = useState(name);
  const rename = (next: string): void => {
    setTyped(next);
    store(askWorker('renameList', { id, name: next }));
  };
  return (
    <li class="stack">
      <TypedField
        label={t('listName')}
        value={typed}
        onChange={rename}
        parse={(text) => (text.trim() && text.length <= LONGEST_NAME ? { value: text.trim() } : undefined)}
        error={t('badName', LONGEST_NAME)}
        attributes={{ type: 'text' }}
      />
      <div class="row spread">
        <p class="muted">
          {[t('entries', size), bitsEachText(size), !fitForDice && t('notForDice')].filter(Boolean).join(' · ')}
        </p>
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
      <p class="warning" role="alert">
        {error || null}
      </p>
    </li>
  );
}

import type { JSX } from 'preact';
import { t } from '../../extension/i18n';
import { BUILT_IN } from '../../extension/load-wordlist';
import { listImported } from '../../extension/storage/imported-lists';
import { builtInName } from '../hooks/use-lists';
import type { Settings } from '../hooks/use-settings';
import { useStored } from '../hooks/use-stored';
import { useListInUse } from '../hooks/use-switches';
import { Fold } from '../parts/Fold';
import { Panel } from '../parts/Panel';
import type { UndoHistory } from '../parts/Undoable';
import { bitsEachText } from '../text/figures';
import { ImportedList } from './lists/ImportedList';
import { ImportList } from './lists/ImportList';
import { removeList } from './lists/remove-list';

export function WordLists({ history, ...settings }: Settings & { history: UndoHistory }): JSX.Element {
  const imported = useStored('lists', listImported) ?? [];
  const used = useListInUse(settings.preferences);
  return (
    <Panel title={t('wordLists')}>
      <Fold title={t('builtInLists')}>
        <ul class="plain items">
          {BUILT_IN.map((entry) => (
            <BuiltInList key={entry.id} entry={entry} />
          ))}
        </ul>
      </Fold>
      <ImportList {...settings} imported={imported} history={history} />
      {imported.length > 0 && (
        <ul class="plain items">
          {imported.map((list) => (
            <ImportedList
              key={list.id}
              {...list}
              isInUse={list.id === used}
              onRemove={() => history.run(() => removeList(list.id))}
            />
          ))}
        </ul>
      )}
    </Panel>
  );
}

function BuiltInList({ entry }: { entry: (typeof BUILT_IN)[number] }): JSX.Element {
  const { id, language, size, usable, samples, source, licence, sha256 } = entry;
  return (
    <li>
      <p>
        <strong>{builtInName(id)}</strong> · {t('entries', size)} · {bitsEachText(usable)}
      </p>
      <p class="preview" lang={language} translate={false}>
        {samples.join('  ')}
      </p>
      {'needsInputMethod' in entry && <p class="warning">{t('needsInputMethod')}</p>}
      {usable < size && <p class="muted">{t('neverGenerated', size - usable)}</p>}
      <p class="muted">
        {source} · {licence}
      </p>
      <p class="muted">SHA-256 {sha256}</p>
    </li>
  );
}

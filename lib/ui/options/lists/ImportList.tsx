import type { JSX } from 'preact';
import { useId, useMemo, useRef, useState } from 'preact/hooks';
import { askWorker } from '../../../extension/ask-worker';
import { t } from '../../../extension/i18n';
import { addLists, type ListSummary } from '../../../extension/storage/imported-lists';
import { LONGEST_NAME } from '../../../extension/storage/schemas';
import type { ReadList } from '../../../wordlists/list-file/read';
import { LIST_LIMITS } from '../../../wordlists/wordlist';
import type { Settings } from '../../hooks/use-settings';
import { Choice } from '../../parts/controls';
import { OnePress, type UndoHistory } from '../../parts/Undoable';
import { failureText } from '../../text/failure';
import { megabytesText } from '../../text/figures';
import { ENCODINGS, takeFile } from '../files';
import { confirmChange, undoable } from '../undoable';
import './lists.css';
import { type Preview, previewFile, previewSelection } from './preview';
import { countDrawable, isolated, Report } from './Report';
import { TablePreview } from './TablePreview';
import { WeakerDefault } from './WeakerDefault';

interface Import extends Preview {
  file: File;
  /** The id that the list is stored under. A second press of the button stores the same list again, not another. */
  id: string;
  isAdded?: boolean;
}

interface Props extends Settings {
  imported: ListSummary[];
  history: UndoHistory;
}

const nameAfter = (file: File): string => file.name.replace(/(?<=.)\.\w{1,8}$/, '').slice(0, LONGEST_NAME);

function storeList(id: string, name: string, { words, unfit }: ReadList): ReturnType<typeof confirmChange> {
  const list = { id, name, lines: words.join('\n'), fitForDice: !unfit };
  return confirmChange(addLists([list]), () => askWorker('addList', { list }));
}

export function ImportList({ preferences, change, imported, history }: Props): JSX.Element {
  const inputId = useId();
  const [encoding, setEncoding] = useState('utf-8');
  const [current, setCurrent] = useState<Import>();
  const latest = useRef('');
  const input = useRef<HTMLInputElement>(null);

  const show = async (file: File, reading: Promise<Preview>): Promise<void> => {
    const id = `own-${crypto.randomUUID()}`;
    latest.current = id;
    const preview = await reading.catch(() => ({ error: t('fileUnreadable') }));
    if (latest.current === id) setCurrent({ file, id, ...preview });
  };
  const onFile = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = takeFile(currentTarget);
    if (!file) return;
    setCurrent({ file, id: '' });
    void show(file, previewFile(file, encoding));
  };
  const onEncoding = (chosen: string): void => {
    setEncoding(chosen);
    if (current && !current.isAdded) void show(current.file, previewFile(current.file, chosen));
  };
  const close = (): void => {
    latest.current = '';
    setCurrent(undefined);
    input.current?.focus();
  };
  const add = async ({ file, id }: Import, list: ReadList, asDefault: boolean): Promise<void> => {
    const update = (changes: Partial<Import>): void =>
      setCurrent((now) => (now?.id === id ? { ...now, ...changes } : now));
    try {
      await storeList(id, nameAfter(file), list);
    } catch (failure) {
      return update({ error: failureText(failure as Error) });
    }
    update({ isAdded: true, table: undefined, twin: undefined, error: undefined });
    if (asDefault) change({ list: id });
    // The pressed button goes.
    input.current?.focus();
  };
  const replace = ({ id, name }: ListSummary, list: ReadList): void =>
    history.run(async () => {
      const undo = await storeList(id, name, list);
      close();
      return undoable(undo, t('import'), t('listReplaced'));
    });

  const stored = (id: string | undefined): ListSummary | undefined => imported.find((list) => list.id === id);
  const { table, error, isAdded } = current ?? {};
  const twin = stored(current?.twin?.id);
  /** The stored list that the file gives, whether added just now or before. */
  const own = isAdded ? stored(current?.id) : current?.twin?.isIdentical ? twin : undefined;
  const list = isAdded && !own ? undefined : current?.list;
  // Counting sorts the words. The report goes and comes back as the list is added, so the count is kept here.
  const words = current?.list?.words;
  const drawable = useMemo(() => (words ? countDrawable(words, preferences) : 0), [words, preferences]);
  const namesake = current && imported.find(({ name }) => name === nameAfter(current.file));
  const isDefault = own?.id === preferences.list;

  return (
    <div class="stack">
      <h3>
        <label for={inputId}>{t('importList')}</label>
      </h3>
      <p class="muted">
        {t('importHelp', LIST_LIMITS.fewestWords, LIST_LIMITS.mostWords, megabytesText(LIST_LIMITS.bytes))}
      </p>
      <Choice
        label={t('encoding')}
        value={encoding}
        onChange={onEncoding}
        options={ENCODINGS.map((name) => [name, name.toUpperCase()])}
      />
      <input id={inputId} ref={input} type="file" onChange={onFile} />
      <p class="warning" role="alert">
        {current && error ? `${isolated(current.file.name)}: ${error} ${t('nothingChanged')}` : null}
      </p>
      <div class="stack sample" role="status">
        {current && list && (
          <>
            <Report name={current.file.name} list={list} drawable={drawable} />
            {twin && <p class="warning">{t('alreadyImported', isolated(twin.name))}</p>}
            {isAdded && <p>{t('listAdded')}</p>}
          </>
        )}
      </div>
      {current && table && (
        <TablePreview
          sheet={table.file.sheet}
          selection={table.selection}
          onChange={(selection) => {
            setCurrent({ ...current, table: { ...table, selection } });
            void show(current.file, previewSelection(table.file, selection));
          }}
        />
      )}
      {list && !isDefault && <WeakerDefault preferences={preferences} words={list.words} />}
      {current && (list || table) && (
        <div class="row import-actions">
          {list && !own && (
            <>
              {namesake && (
                <OnePress primary onPress={() => replace(namesake, list)}>
                  {t('replaceList', isolated(namesake.name))}
                </OnePress>
              )}
              <OnePress primary={!namesake} onPress={() => add(current, list, false)}>
                {t('addList')}
              </OnePress>
              <OnePress onPress={() => add(current, list, true)}>{t('addAndUseList')}</OnePress>
            </>
          )}
          {own && !isDefault && <OnePress onPress={() => change({ list: own.id })}>{t('useList')}</OnePress>}
          <OnePress onPress={close}>{t('close')}</OnePress>
        </div>
      )}
    </div>
  );
}

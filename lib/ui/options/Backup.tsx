import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { askWorker } from '../../extension/ask-worker';
import { t } from '../../extension/i18n';
import {
  importSettings,
  LARGEST_SETTINGS_FILE,
  readSettingsFile,
  resetSettings,
  writeSettingsFile,
} from '../../extension/storage/settings-file';
import { Panel } from '../parts/Panel';
import { type Done, OnePress, type UndoHistory } from '../parts/Undoable';
import { failureText } from '../text/failure';
import { megabytesText } from '../text/figures';
import { download, readText, takeFile } from './files';
import { confirmChange, undoable } from './undoable';

/** The step that was taken, or why nothing was changed. */
async function importFile(file: File): Promise<Done | string> {
  if (file.size > LARGEST_SETTINGS_FILE) return t('fileTooLarge', megabytesText(LARGEST_SETTINGS_FILE));
  const text = await readText(file).catch(() => undefined);
  if (text === undefined) return t('fileUnreadable');
  const reading = readSettingsFile(text);
  if (reading.kind !== 'settings') return t(`backup_${reading.kind}`, 'detail' in reading ? reading.detail : '');
  return confirmChange(importSettings(reading.settings), () =>
    askWorker('importSettings', { file: reading.settings }),
  ).then((undo) => undoable(undo, t('import'), t('settingsImported')), failureText);
}

async function reset(): Promise<Done> {
  const undo = await confirmChange(resetSettings(), () => askWorker('resetSettings', {}));
  return undoable(undo, t('reset'), t('settingsReset'));
}

async function exportFile(): Promise<undefined> {
  download('wordroll-settings.json', await writeSettingsFile());
}

export function Backup({ history }: { history: UndoHistory }): JSX.Element {
  const inputId = useId();
  const [refusal, setRefusal] = useState('');
  const onFile = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = takeFile(currentTarget);
    if (!file) return;
    history.run(async () => {
      const outcome = await importFile(file);
      setRefusal(typeof outcome === 'string' ? `${file.name}: ${outcome} ${t('nothingChanged')}` : '');
      return typeof outcome === 'string' ? undefined : outcome;
    });
  };
  return (
    <Panel title={t('backup')}>
      <p class="muted">{t('backupHelp')}</p>
      <div class="row">
        <button type="button" onClick={() => history.run(exportFile)}>
          {t('exportSettings')}
        </button>
        <OnePress onPress={() => history.run(reset)}>{t('resetSettings')}</OnePress>
      </div>
      <h3>
        <label for={inputId}>{t('importSettings')}</label>
      </h3>
      <input id={inputId} type="file" accept=".json,application/json" onChange={onFile} />
      <p class="warning" role="alert">
        {refusal || null}
      </p>
    </Panel>
  );
}

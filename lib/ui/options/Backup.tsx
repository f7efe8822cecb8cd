import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { t } from '../../extension/i18n';
import { askWorker } from '../../extension/messages';
import { LARGEST_SETTINGS_FILE, readSettingsFile, writeSettingsFile } from '../../extension/storage/settings-file';
import { Confirm } from '../parts/Confirm';
import { Panel } from '../parts/Panel';
import { megabytesText } from '../text/figures';
import { download, readText, takeFile } from './files';

interface Outcome {
  done: boolean;
  text: string;
}

async function importFile(file: File): Promise<Outcome> {
  const refuse = (why: string): Outcome => ({ done: false, text: `${file.name}: ${why} ${t('nothingChanged')}` });
  if (file.size > LARGEST_SETTINGS_FILE) return refuse(t('fileTooLarge', megabytesText(LARGEST_SETTINGS_FILE)));
  const reading = readSettingsFile(await readText(file));
  if (reading.kind !== 'settings')
    return refuse(t(`backup_${reading.kind}`, 'detail' in reading ? reading.detail : ''));
  await askWorker('importSettings', { file: reading.settings });
  return { done: true, text: t('settingsImported') };
}

async function reset(): Promise<Outcome> {
  await askWorker('resetSettings', {});
  return { done: true, text: t('settingsReset') };
}

export function Backup(): JSX.Element {
  const inputId = useId();
  const [outcome, setOutcome] = useState<Outcome>();
  const run = (task: () => Promise<Outcome>): unknown =>
    task().then(setOutcome, (failure: Error) => setOutcome({ done: false, text: t('saveFailed', failure.message) }));
  const onFile = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = takeFile(currentTarget);
    if (file) run(() => importFile(file));
  };
  return (
    <Panel title={t('backup')}>
      <p class="muted">{t('backupHelp')}</p>
      <div class="row">
        <button type="button" onClick={async () => download('wordroll-settings.json', await writeSettingsFile())}>
          {t('exportSettings')}
        </button>
        <Confirm label={t('resetSettings')} onConfirm={() => run(reset)} />
      </div>
      <h3>
        <label for={inputId}>{t('importSettings')}</label>
      </h3>
      <input id={inputId} type="file" accept=".json,application/json" onChange={onFile} />
      <p class={outcome?.done === false ? 'warning' : 'muted'} role="status">
        {outcome?.text}
      </p>
    </Panel>
  );
}

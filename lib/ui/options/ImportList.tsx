import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { t } from '../../extension/i18n';
import { askWorker } from '../../extension/messages';
import { LONGEST_NAME } from '../../extension/storage/schemas';
import { type ListReading, readWordList } from '../../wordlists/list-file/read';
import { LIST_LIMITS } from '../../wordlists/wordlist';
import { Choice } from '../parts/controls';
import { failureText } from '../text/failure';
import { bitsEachText, megabytesText, wordsText } from '../text/figures';
import { readText, takeFile } from './files';

const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'windows-1253',
  'windows-1254',
  'iso-8859-2',
  'iso-8859-15',
  'koi8-r',
  'macintosh',
  'shift_jis',
  'euc-kr',
  'gb18030',
  'big5',
];

type List = Extract<ListReading, { kind: 'list' }>;
type Outcome = { list: List } | { error: string };

async function importFile(file: File, id: string, encoding: string): Promise<Outcome> {
  if (file.size > LIST_LIMITS.bytes) return { error: t('fileTooLarge', megabytesText(LIST_LIMITS.bytes)) };
  const reading = readWordList(await readText(file, encoding));
  if (reading.kind !== 'list') {
    const limit = reading.kind === 'tooMany' ? LIST_LIMITS.mostWords : LIST_LIMITS.fewestWords;
    return {
      error:
        'line' in reading
          ? t(`import_${reading.kind}`, reading.line, encoding.toUpperCase())
          : t(`import_${reading.kind}`, reading.count, limit),
    };
  }
  const name = file.name.replace(/(?<=.)\.\w{1,8}$/, '').slice(0, LONGEST_NAME);
  await askWorker('addList', { list: { id, name, lines: reading.words.join('\n'), fitForDice: !reading.unfit } });
  return { list: reading };
}

interface Props {
  /** The ids of the lists that are still there. */
  stored: string[];
  inUse: string;
  onUse(id: string): void;
}

export function ImportList({ stored, inUse, onUse }: Props): JSX.Element {
  const inputId = useId();
  const [encoding, setEncoding] = useState('utf-8');
  const [last, setLast] = useState<{ file: File; id: string; encoding: string; outcome?: Outcome }>();

  const run = async (file: File, id: string, chosen: string): Promise<void> => {
    setLast({ file, id, encoding: chosen });
    const outcome = await importFile(file, id, chosen).catch((failure: Error) => ({
      error: failureText(failure),
    }));
    setLast({ file, id, encoding: chosen, outcome });
  };
  const onFile = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = takeFile(currentTarget);
    if (file) void run(file, `own-${crypto.randomUUID()}`, encoding);
  };
  const onEncoding = (chosen: string): void => {
    setEncoding(chosen);
    // A list that came out well is not read again: the new encoding may be meant for the next file.
    if (last?.outcome && 'error' in last.outcome) void run(last.file, last.id, chosen);
  };
  const outcome = last?.outcome;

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
      <input id={inputId} type="file" onChange={onFile} />
      <p class="warning" role="alert">
        {last && outcome && 'error' in outcome ? `${last.file.name}: ${outcome.error} ${t('nothingChanged')}` : null}
      </p>
      <div class="stack sample" role="status">
        {last && outcome && 'list' in outcome && stored.includes(last.id) && (
          <>
            <Report name={last.file.name} list={outcome.list} />
            <div class="row">
              <button type="button" class="primary" disabled={inUse === last.id} onClick={() => onUse(last.id)}>
                {t(inUse === last.id ? 'inUse' : 'useList')}
              </button>
              {encoding !== last.encoding && (
                <button type="button" onClick={() => run(last.file, last.id, encoding)}>
                  {t('readAgain', encoding.toUpperCase())}
                </button>
              )}
            </div>
          </>
        )}
      </div>
    </div>
  );
}

function Report({
  name,
  list: { words, omissions, unfit, dice, hasMoreColumns },
}: {
  name: string;
  list: List;
}): JSX.Element {
  // A wrong encoding shows in the words that are not ASCII.
  const accented = words.filter((word) => /[^ -~]/.test(word)).slice(0, 6);
  return (
    <>
      <p>
        <strong>{wordsText(words.length)}</strong> · {bitsEachText(words.length)} · {t('importedFrom', name)}
      </p>
      <p class="preview" translate={false}>
        {[...new Set([...words.slice(0, 6), ...accented]), '…', words.at(-1)].join('  ')}
      </p>
      {omissions.map(({ reason, count, line, text }) => (
        <p class={reason === 'damaged' ? 'warning' : 'muted'} key={reason}>
          {t(`omitted_${reason}`, count, line, text)}
        </p>
      ))}
      {hasMoreColumns && <p class="muted">{t('omittedColumns')}</p>}
      {unfit ? <p class="warning">{t(`unfit_${unfit}`)}</p> : dice && <p class="muted">{t('diceOrderKept', dice)}</p>}
    </>
  );
}

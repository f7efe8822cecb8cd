import { t } from '../../../extension/i18n';
import { findImported } from '../../../extension/storage/imported-lists';
import { findDocumentKind, SIGNATURE_BYTES } from '../../../wordlists/list-file/documents';
import {
  type ListFile,
  openListFile,
  type ReadList,
  type Refusal,
  selectList,
} from '../../../wordlists/list-file/read';
import type { Selection } from '../../../wordlists/list-file/sheet';
import { LIST_LIMITS } from '../../../wordlists/wordlist';
import { megabytesText } from '../../text/figures';
import { readText } from '../files';

/** What a file would give, before anything is stored. A table that gives no list still lets the user choose again. */
export interface Preview {
  table?: { file: ListFile; selection: Selection };
  list?: ReadList;
  /** A stored list with the same words. */
  twin?: Awaited<ReturnType<typeof findImported>>;
  error?: string;
}

export async function previewFile(file: File, encoding: string): Promise<Preview> {
  const kind = findDocumentKind(file.name, new Uint8Array(await file.slice(0, SIGNATURE_BYTES).arrayBuffer()));
  if (kind) return { error: t(`import_${kind}`) };
  if (file.size > LIST_LIMITS.bytes) return { error: t('fileTooLarge', megabytesText(LIST_LIMITS.bytes)) };
  const opened = openListFile(await readText(file, encoding));
  return opened.kind === 'file'
    ? previewSelection(opened, opened.sheet.guess)
    : { error: refusalText(opened, encoding) };
}

export async function previewSelection(file: ListFile, selection: Selection): Promise<Preview> {
  const list = selectList(file, selection);
  const table = file.sheet.columns.length > 0 ? { file, selection } : undefined;
  if (list.kind !== 'list') return { table, error: refusalText(list) };
  return { table, list, twin: await findImported({ words: list.words, fitForDice: !list.unfit }) };
}

function refusalText(refusal: Refusal, encoding = ''): string {
  if ('line' in refusal) return t(`import_${refusal.kind}`, refusal.line, encoding.toUpperCase());
  if (refusal.kind === 'brokenJson') return t('import_brokenJson');
  const limit = refusal.kind === 'tooMany' ? LIST_LIMITS.mostWords : LIST_LIMITS.fewestWords;
  return t(`import_${refusal.kind}`, refusal.count, limit);
}

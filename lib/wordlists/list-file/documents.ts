type DocumentKind = 'workbook' | 'document' | 'pdf' | 'archive';

/** Bytes that `findDocumentKind` needs to see. */
export const SIGNATURE_BYTES = 4096;

const EXTENSIONS: [DocumentKind, RegExp][] = [
  ['workbook', /\.(?:xl[st][xmb]?|f?ods|ots|numbers)$/i],
  ['document', /\.(?:do[ct][xm]?|f?odt|ott|pages|rtf|wpd|wps)$/i],
  ['pdf', /\.pdf$/i],
];
/** The names of the first parts of a zip file tell which program made it. */
const ZIPPED: [DocumentKind, RegExp][] = [
  ['workbook', /xl\/|opendocument\.spreadsheet|Index\/Tables/],
  ['document', /word\/|opendocument\.text/],
];

/**
 * The kind of a file that is no plain text, from its name and its first bytes. The name alone does not decide: many
 * programs export CSV as `.xls`.
 */
export function findDocumentKind(name: string, bytes: Uint8Array): DocumentKind | undefined {
  const head = String.fromCharCode(...bytes);
  const among = (kinds: [DocumentKind, RegExp][], text: string): DocumentKind | undefined =>
    kinds.find(([, pattern]) => pattern.test(text))?.[0];
  const named = among(EXTENSIONS, name);
  const begins = (...signatures: string[]): boolean => signatures.some((signature) => head.startsWith(signature));

  if (begins('%PDF-')) return 'pdf';
  if (begins('{\\rtf')) return 'document';
  if (begins('PK\x03\x04')) return named ?? among(ZIPPED, head) ?? 'archive';
  // The container of Excel and Word before 2007.
  if (begins('\xd0\xcf\x11\xe0')) return named ?? 'workbook';
  if (begins('\x1f\x8b', '7z\xbc\xaf', '\xfd7zXZ', 'Rar!\x1a') || /^BZh\d1AY/.test(head)) return 'archive';
  if (/^\W{0,9}<(?:\?xml|!doctype|html|table)\b/i.test(head))
    return named ?? (/spreadsheet/.test(head) ? 'workbook' : 'document');
  const isUtf16 = begins('\xff\xfe', '\xfe\xff');
  return !isUtf16 && bytes.some((byte) => byte < 9) ? named : undefined;
}

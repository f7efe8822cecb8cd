import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import lz4 from 'lz4js';
import snappy from 'snappyjs';

function unpackMozLz4(bytes) {
  const text = Buffer.alloc(bytes.readUInt32LE(8));
  lz4.decompressBlock(bytes, text, 12, bytes.length - 12, 0);
  return [text];
}

/** Reads the numbers of LevelDB's format, seven bits a byte, and skips bytes between them. */
function readerAt(bytes, at) {
  return {
    position: () => at,
    skip: (count) => {
      at += count;
    },
    number() {
      let value = 0;
      for (let scale = 1, byte = 128; byte >= 128; scale *= 128) {
        byte = bytes[at++];
        value += (byte % 128) * scale;
      }
      return value;
    },
  };
}

/** The blocks of a LevelDB table, as its index lists them. */
function unpackTable(bytes) {
  function readBlock(reader) {
    const [start, size] = [reader.number(), reader.number()];
    const block = bytes.subarray(start, start + size);
    return bytes[start + size] === 1 ? snappy.uncompress(block) : block;
  }
  const footer = readerAt(bytes, bytes.length - 48);
  const [, index] = [readBlock(footer), readBlock(footer)];
  const end = index.length - 4 * (index.readUInt32LE(index.length - 4) + 1);
  const blocks = [];
  for (const entries = readerAt(index, 0); entries.position() < end; ) {
    const [, keyLength] = [entries.number(), entries.number(), entries.number()];
    entries.skip(keyLength);
    blocks.push(readBlock(entries));
  }
  return blocks;
}

/** The tag that opens a structured clone, which Snappy leaves as it is within the first bytes of a value. */
const CLONE_TAG = Buffer.from([0xf1, 0xff]);
const LONGEST_VALUE = 2000;

/** Firefox packs each value of IndexedDB, where extensions' storage is, by itself. Each likely start and end is tried. */
function unpackValues(bytes) {
  const values = [];
  for (let tag = bytes.indexOf(CLONE_TAG); tag >= 0; tag = bytes.indexOf(CLONE_TAG, tag + 1))
    for (let start = Math.max(0, tag - 12); start < tag; start++)
      for (let end = tag; end < Math.min(bytes.length + 1, tag + LONGEST_VALUE); end++) {
        try {
          values.push(snappy.uncompress(bytes.subarray(start, end), 10 * LONGEST_VALUE));
        } catch {
          // No value has these bounds.
        }
      }
  return values;
}

function unpack(path) {
  const bytes = readFileSync(path);
  if (bytes.toString('latin1', 0, 8) === 'mozLz40\0') return unpackMozLz4(bytes);
  if (/idb.*\.sqlite(-wal)?$/.test(path)) return [bytes, ...unpackValues(bytes)];
  return path.endsWith('.ldb') && bytes.length >= 48 ? unpackTable(bytes) : [bytes];
}

/** Reads every file of a closed browser's profile, journals too. The result names the files that hold a text. */
export function readProfile(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => ({ name: relative(folder, path), parts: unpack(path) }));
  return (text) => {
    const spellings = [text, new URLSearchParams({ text }).toString().slice('text='.length)];
    const wanted = spellings.flatMap((one) => [Buffer.from(one), Buffer.from(one, 'utf16le')]);
    const holds = (part) => wanted.some((bytes) => part.includes(bytes));
    return files.filter(({ parts }) => parts.some(holds)).map(({ name }) => name);
  };
}

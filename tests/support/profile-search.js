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

/** How Snappy packs the start of a structured clone: its length, a run of literals, a version and the header's tag. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: it matches bytes.
const PACKED_CLONE = /(?:[\x80-\xff][^\x80-\xff]|[^\x80-\xff])(?=[\s\S]\x03\0[\s\S]{0,6}\xf1\xff)/g;

/** Where a packed value ends, which the library must be told: at the element that completes its stated length. */
function findPackedEnd(bytes, start) {
  const reader = readerAt(bytes, start);
  for (let left = reader.number(); left > 0 && reader.position() < bytes.length; ) {
    const [tag, next] = bytes.subarray(reader.position());
    const [kind, size] = [tag % 4, tag >> 2];
    if (kind === 0 && size > 60) return undefined;
    const literal = size === 60 ? next + 1 : size + 1;
    left -= [literal, (size % 8) + 4, size + 1, size + 1][kind];
    reader.skip([literal + (size === 60 ? 2 : 1), 2, 3, 5][kind]);
    if (left === 0) return reader.position();
  }
}

/** Firefox packs each value of IndexedDB, where extensions' storage is, by itself. */
function unpackValues(bytes) {
  const matches = [...bytes.toString('latin1').matchAll(PACKED_CLONE)];
  return matches
    .flatMap(({ index }) => [index, index + 1])
    .flatMap((start) => {
      try {
        return [snappy.uncompress(bytes.subarray(start, findPackedEnd(bytes, start) ?? start))];
      } catch {
        return [];
      }
    });
}

function unpack(path) {
  const bytes = readFileSync(path);
  if (bytes.toString('latin1', 0, 8) === 'mozLz40\0') return unpackMozLz4(bytes);
  if (/moz-extension.*\.sqlite(-wal)?$/.test(path)) return [bytes, ...unpackValues(bytes)];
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

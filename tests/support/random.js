import { createCipheriv } from 'node:crypto';
import { randomFrom } from '../../lib/generator/random';

/** A repeatable source: an AES key stream. */
export function seeded(seed = 1) {
  const key = Buffer.alloc(16);
  key.writeUInt32LE(seed >>> 0);
  const cipher = createCipheriv('aes-128-ctr', key, Buffer.alloc(16));
  return randomFrom({
    getRandomValues: (values) => new Uint8Array(values.buffer).set(cipher.update(Buffer.alloc(values.byteLength))),
  });
}

export function scripted(...values) {
  return () => {
    if (values.length === 0) throw new Error('The script has run out');
    return values.shift();
  };
}

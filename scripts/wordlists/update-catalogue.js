// Rewrites the sizes, samples and hashes in catalogue.json from the files beside it.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

/** @param {string} name */
const file = (name) => new URL(`../../wordlists/${name}`, import.meta.url);
/** @param {string} name */
const readLines = (name) =>
  existsSync(file(name)) ? readFileSync(file(name), 'utf8').split('\n').filter(Boolean) : [];

const catalogue = JSON.parse(readFileSync(file('catalogue.json'), 'utf8'));
for (const entry of catalogue) {
  const words = readLines(`${entry.id}.txt`);
  const excluded = new Set(readLines(`${entry.id}.excluded.txt`));
  const embarrassing = new Set(readLines(`${entry.id}.embarrassing.txt`));
  const usable = words.filter((word) => !excluded.has(word));
  const presentable = usable.filter((word) => !embarrassing.has(word));
  Object.assign(entry, {
    size: words.length,
    usable: usable.length,
    samples: [1, 3, 5, 7].map((eighth) => presentable[Math.floor((presentable.length * eighth) / 8)]),
    sha256: createHash('sha256')
      .update(readFileSync(file(`${entry.id}.txt`)))
      .digest('hex'),
  });
}
writeFileSync(file('catalogue.json'), `${JSON.stringify(catalogue, null, 2)}\n`);
console.log('Wrote catalogue.json. Run "npm run format".');

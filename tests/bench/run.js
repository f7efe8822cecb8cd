// Usage: npm run bench [-- names of parts]. The refusals take longer than all the rest, and run only by name.
import { cpus } from 'node:os';
import { zip } from '../../scripts/setup.js';

const PARTS = [
  'fitting',
  'patterns',
  'pages',
  'offer',
  'popup',
  'check',
  'rating',
  'import',
  'memory',
  'size',
  'reading',
  'accuracy',
  'messages',
  'policies',
  'answers',
  'refusals',
];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : PARTS.filter((name) => name !== 'refusals');
const unknown = chosen.filter((name) => !PARTS.includes(name));
if (unknown.length > 0) {
  console.error(`No part is called ${unknown.join(', ')}. Choose from: ${PARTS.join(', ')}.`);
  process.exit(2);
}

zip();
console.log(`\n${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of chosen) {
  console.log(`\n${name}`);
  await (await import(`./${name}.js`)).default();
}

import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/setup.js';
import { scratchFolder } from '../support/scratch.js';

test('no folder of lib but languages holds more than 15 files', () => {
  const folders = readdirSync(join(ROOT, 'lib'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath }) => relative(ROOT, parentPath));
  const crowded = [...new Set(folders)].filter((folder) => folders.filter((other) => other === folder).length > 15);
  expect(crowded.filter((folder) => folder !== join('lib', 'languages'))).toEqual([]);
});

const importing = (path) => `import { thing } from '${path}';\nexport const other = thing;\n`;

const CASES = [
  ['lib/rules/read/a.ts', importing('../../generator/plan'), 'noRestrictedImports'],
  ['lib/wordlists/a.ts', importing('../dice/rolls'), 'noRestrictedImports'],
  ['lib/generator/words/a.ts', importing('../../extension/i18n'), 'noRestrictedImports'],
  ['lib/languages/a.ts', importing('../rules/charset'), 'noRestrictedImports'],
  ['lib/extension/a.ts', importing('../page/dom/tree'), 'noRestrictedImports'],
  ['lib/page/offer/a.ts', importing('../../ui/popup/Popup'), 'noRestrictedImports'],
  ['lib/ui/popup/a.ts', importing('../../page/dom/tree'), 'noRestrictedImports'],
  ['lib/ui/popup/a.ts', importing('../../extension/worker/requests'), 'noRestrictedImports'],
  ['lib/ui/options/a.ts', importing('../../extension/storage/records'), 'noRestrictedImports'],
  ['lib/rating/a.ts', importing('../extension/i18n'), 'noRestrictedImports'],
  ['lib/page/offer/a.ts', importing('../../rating/rate'), 'noRestrictedImports'],
  ['lib/rating/a.ts', 'export const load = fetch;\n', 'noRestrictedGlobals'],
  ['lib/dice/a.ts', 'export const source = crypto;\n', 'noRestrictedGlobals'],
  ['lib/ui/options/a.ts', 'export const area = browser.storage.local;\n', 'noJsRestrictedProperties'],
  ['lib/page/card/a.ts', importing('../../ui/card/Card'), undefined],
  ['lib/dice/ring/one.ts', "import type { Two } from './two';\nexport type One = Two[];\n", 'noImportCycles'],
  ['lib/dice/ring/two.ts', "import type { One } from './one';\nexport type Two = { one: One };\n", 'noImportCycles'],
].map(([path, code, rule], place) => [path.replace('/a.ts', `/a${place}.ts`), code, rule]);

test('the linter keeps imports running one way, and the pure layers pure', () => {
  const folder = scratchFolder();
  cpSync(join(ROOT, 'biome.json'), join(folder, 'biome.json'));
  for (const [path, code] of CASES) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), code);
  }
  const command = [
    join(ROOT, 'node_modules/@biomejs/biome/bin/biome'),
    'lint',
    '--vcs-enabled=false',
    '--reporter=github',
    'lib',
  ];
  const { stdout } = spawnSync(process.execPath, command, { cwd: folder, encoding: 'utf8' });
  const found = [...stdout.matchAll(/::error title=lint\/\w+\/(\w+),file=([^,]+)/g)].map(([, rule, path]) => [
    path.slice(path.indexOf('lib/')),
    rule,
  ]);
  const expected = CASES.flatMap(([path, , rule]) => (rule ? [[path, rule]] : []));
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(expected));
});

import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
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

test.each([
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
])('the linter answers %s, with %j, by %s', (path, code, rule) => {
  const folder = scratchFolder();
  cpSync(join(ROOT, 'biome.json'), join(folder, 'biome.json'));
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), code);
  const command = ['node_modules/@biomejs/biome/bin/biome', 'lint', '--vcs-enabled=false', path];
  const { status, stderr } = spawnSync(process.execPath, command, { cwd: folder, encoding: 'utf8' });
  expect([status, /no\w*Restricted\w+/.exec(stderr)?.[0]]).toEqual([rule ? 1 : 0, rule]);
});

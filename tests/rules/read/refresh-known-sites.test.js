import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { knownRulesFor } from '../../../lib/rules/read/known-sites';

vi.mock('../../../lib/rules/read/known-sites-about.json', () => ({ default: { withoutSubdomains: ['apple.com'] } }));

const SCRIPT = resolve(import.meta.dirname, '../../../scripts/refresh-known-sites.js');

function refresh(content) {
  const folder = mkdtempSync(join(tmpdir(), 'wordroll-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const source = join(folder, 'password-rules.json');
  writeFileSync(source, JSON.stringify(content));
  const { status } = spawnSync(process.execPath, [SCRIPT, source, '--date', '2026-03-04', '--out', folder]);
  return { status, files: readdirSync(folder), read: (name) => JSON.parse(readFileSync(join(folder, name), 'utf8')) };
}

test("the refresh script takes Apple's own file", () => {
  const { status, read } = refresh({
    'Shop.example': { 'password-rules': 'minlength: 8;' },
    'bank.example': { 'password-rules': 'maxlength: 20;', 'exact-domain-match-only': true },
  });
  expect(status).toBe(0);
  expect(read('known-sites.json')).toEqual({ 'bank.example': 'maxlength: 20;', 'shop.example': 'minlength: 8;' });
  expect(read('known-sites-about.json')).toEqual({ date: '2026-03-04', withoutSubdomains: ['bank.example'] });
});

test.each([{}, { name: 'wordroll' }])('it writes nothing from %j', (content) => {
  expect(refresh(content)).toMatchObject({ status: 1, files: ['password-rules.json'] });
});

test('an entry for one exact domain leaves its subdomains alone', () => {
  expect(knownRulesFor('apple.com')).not.toBe('');
  expect(knownRulesFor('www.apple.com')).toBe('');
});

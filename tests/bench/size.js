import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { CHROME_BUILD } from '../support/chromium.js';
import { report } from './report.js';

export default function size() {
  const output = join(CHROME_BUILD, '..');
  const zip = readdirSync(output).find((name) => name.endsWith('-chrome.zip'));
  report('the sentinel', statSync(join(CHROME_BUILD, 'sentinel.js')).size, 'B', { most: 2048, digits: 0 });
  report(
    'the content script, gzipped',
    gzipSync(readFileSync(join(CHROME_BUILD, 'content-script.js'))).length / 1000,
    'KB',
    { most: 60 },
  );
  report('the Chrome zip', statSync(join(output, zip)).size / 1000, 'KB', { most: 2000 });
}

import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBothBrowsers } from './browsers.js';
import { attempt, check, ROOT, zip } from './setup.js';

const REPORT = '.output/test-report.json';

zip();
const failedChecks = check();
await ensureBothBrowsers();

rmSync(join(ROOT, REPORT), { force: true });
const ranClean = attempt(`npx vitest run --reporter=default --reporter=json --outputFile.json=${REPORT}`);
const { numPassedTests, numFailedTests, numPendingTests } = JSON.parse(readFileSync(join(ROOT, REPORT), 'utf8'));

// The linter and the type checker count as one failure each, and so does a test file that did not load.
const failed = failedChecks + Math.max(numFailedTests, ranClean ? 0 : 1);
if (numPendingTests > 0) console.log(`${numPendingTests} skipped: see above.`);
console.log(`${numPassedTests} passed, ${failed} failed`);
process.exit(failed === 0 ? 0 : 1);

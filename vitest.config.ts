import { defineConfig } from 'vitest/config';

const BROWSER_TESTS = 'tests/**/*.browser.test.js';
// These need Debian's packages: `npm run test:sites` runs them.
const SITE_TESTS = 'tests/sites/**';

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/**/*.test.js'], exclude: [BROWSER_TESTS, SITE_TESTS] } },
      { extends: true, test: { name: 'browser', include: [BROWSER_TESTS] } },
    ],
    // Generous limits that only catch a hang. Speed is measured by `npm run bench`.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 15_000, interval: 40 } },
    maxWorkers: 2,
  },
});

import { defineConfig } from 'vitest/config';
import main from '../../vitest.config.ts';

const { projects: _, ...limits } = main.test;
const BY_SCRIPT = 'tests/sites/by-script.test.js';

export default defineConfig({
  test: {
    ...limits,
    projects: [
      { extends: true, test: { name: 'wordroll', include: ['tests/sites/*.test.js'], exclude: [BY_SCRIPT] } },
      { extends: true, test: { name: 'script', include: [BY_SCRIPT] } },
    ],
    // One test takes a program through all its scenarios.
    testTimeout: 600_000,
    maxWorkers: 1,
    // A user spends most of the time reading, so several share two cores.
    maxConcurrency: Number(process.env.SITE_USERS ?? 4),
  },
});

import { defineConfig } from 'vitest/config';
import main from '../../vitest.config.ts';

const { projects: _, ...limits } = main.test;

export default defineConfig({ test: { ...limits, include: ['tests/sites/*.test.js'], maxWorkers: 1 } });

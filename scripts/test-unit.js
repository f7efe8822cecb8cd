import { prepare, runTests } from './setup.js';

prepare();
runTests('unit');

import { check, prepare } from './setup.js';

prepare();
process.exit(check());

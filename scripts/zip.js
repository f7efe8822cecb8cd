import { zip } from './setup.js';

zip();

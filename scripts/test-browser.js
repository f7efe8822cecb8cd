import { ensureBothBrowsers } from './browsers.js';
import { runTests, zip } from './setup.js';

zip();
await ensureBothBrowsers();
runTests('browser');

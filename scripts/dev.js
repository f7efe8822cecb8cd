import { CHROMIUM_ARGS, ensureBrowser, hasDisplay } from './browsers.js';
import { serveDemo } from './demo.js';
import { install, ROOT } from './setup.js';

install();
const { createServer } = await import('wxt');
const { url } = await serveDemo();
const webExt = hasDisplay
  ? { binaries: { chrome: await ensureBrowser('chromium') }, chromiumArgs: CHROMIUM_ARGS, startUrls: [url] }
  : { disabled: true };
await (await createServer({ root: ROOT, webExt })).start();
console.log(`The demo sign-up page: ${url}`);

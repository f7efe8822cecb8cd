import { join } from 'node:path';
import { CHROMIUM_ARGS, ensureBrowser, findBrowser, hasDisplay } from './browsers.js';
import { serveDemo } from './demo.js';
import { build, ROOT } from './setup.js';

build();
const [chromeBuild, firefoxBuild] = ['chrome-mv3', 'firefox-mv3'].map((name) => join(ROOT, '.output', name));

if (!hasDisplay) {
  console.log(`
Wordroll is built, but there is no display to open a browser on. To load it in your own:

  Chrome   chrome://extensions → Developer mode → Load unpacked → ${chromeBuild}
  Firefox  about:debugging#/runtime/this-firefox → Load Temporary Add-on → ${firefoxBuild}/manifest.json

"npm run demo" serves a sign-up page to try it on.`);
  process.exit(0);
}

const firefox = findBrowser('chromium') ? undefined : findBrowser('firefox');
const target = firefox
  ? { target: 'firefox-desktop', sourceDir: firefoxBuild, firefox }
  : {
      target: 'chromium',
      sourceDir: chromeBuild,
      chromiumBinary: await ensureBrowser('chromium'),
      args: CHROMIUM_ARGS,
    };

const { url } = await serveDemo();
// @ts-expect-error web-ext ships no types.
const { default: webExt } = await import('web-ext');
const runner = await webExt.cmd.run(
  { ...target, startUrl: url, noReload: true, noInput: true },
  { shouldExitProgram: false },
);
console.log(`\nWordroll is loaded, on ${url}. Click the password field, or right-click it. Close the browser to stop.`);
runner.registerCleanup(() => process.exit(0));

// Draws public/icon/*.png from docs/images/icon.svg.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { ensureBrowser } from './browsers.js';
import { ROOT } from './setup.js';

const browser = await chromium.launch({
  executablePath: await ensureBrowser('chromium'),
  args: ['--host-resolver-rules=MAP * ~NOTFOUND'],
});
const page = await browser.newPage();
await page.setContent(`<body style="margin: 0">${readFileSync(join(ROOT, 'docs/images/icon.svg'), 'utf8')}`);
for (const size of [16, 24, 32, 48, 64, 96, 128]) {
  await page.setViewportSize({ width: size, height: size });
  // Chrome's store asks for 96 pixels of artwork, with a clear margin of 16.
  await page.addStyleTag({ content: `svg { display: block; margin: ${size === 128 ? 16 : 0}px }` });
  await page.screenshot({ path: join(ROOT, `public/icon/${size}.png`), omitBackground: true });
}
await browser.close();

// Takes the stores' screenshots and promotional image from the production build. Usage: npm run store
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveDemo } from '../scripts/demo.js';
import { build, ROOT } from '../scripts/setup.js';
import { cardOf } from './support/card.js';
import { launch, pause } from './support/chromium.js';

const STYLE = `<style>
  body { margin: 0; height: 100vh; display: grid; place-content: center; justify-items: center; gap: 28px; overflow: hidden;
    background: #3b49c7; color: #fff; font: 600 40px system-ui }
  p { margin: 0 }
  img { max-width: 1160px; height: 640px; border-radius: 14px; box-shadow: 0 12px 40px #0005 }
  svg { width: 96px; border: 2px solid #fff; border-radius: 23px }
</style>`;

build();
const { url, server } = await serveDemo();
const app = await launch({ viewport: { width: 860, height: 540 }, deviceScaleFactor: 2 });
const canvas = await app.context.newPage();

async function save(name, width, height, html) {
  await canvas.setViewportSize({ width, height });
  await canvas.setContent(STYLE + html);
  await canvas.screenshot({ path: join(ROOT, `docs/store/${name}.png`), scale: 'css' });
}

async function screenshot(name, caption, subject) {
  await pause(400);
  const image = (await subject.screenshot()).toString('base64');
  await save(name, 1280, 800, `<p>${caption}</p><img src="data:image/png;base64,${image}">`);
}

const page = await app.context.newPage();
await page.goto(url);
await page.selectOption('select', 'Stated in words');
await page.click('#password');
await (await cardOf(page)).opened();
await screenshot('1-card', 'A passphrase that fits the site, in one click', page);

const popup = await app.popup(await app.open('<p>An article'));
await screenshot('2-popup', 'Five at a time, with their true strength', popup.locator('body'));

const [large] = await Promise.all([
  app.context.waitForEvent('page'),
  popup.getByLabel('Large type for phrase 1').click(),
]);
await large.setViewportSize({ width: 1200, height: 720 });
await screenshot('3-large-type', 'Large type, for a phone or a television', large);

const check = await app.openOwn('check.html');
await check.setViewportSize({ width: 900, height: 610 });
await check.getByLabel('Password to check').fill('Sunshine2024!');
await check
  .getByText(/\d bits/)
  .first()
  .waitFor();
await screenshot('4-check', 'Check a password, without sending it anywhere', check);

const dice = await app.openOwn('dice.html');
await dice.setViewportSize({ width: 1000, height: 930 });
await dice.getByRole('textbox').fill('43651 51263 26144 62531 15362 24');
await screenshot('5-dice', 'Roll real dice for a master password', dice);

const mark = readFileSync(join(ROOT, 'docs/images/icon.svg'), 'utf8');
await save('promotional', 440, 280, `${mark}<p>Wordroll</p>`);

await app.close();
server.close();

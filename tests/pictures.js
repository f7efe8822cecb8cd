// Takes the README's pictures from the production build. Usage: npm run pictures
import { join } from 'node:path';
import { serveDemo } from '../scripts/demo.js';
import { build, ROOT } from '../scripts/setup.js';
import { cardOf } from './support/card.js';
import { launch, pause } from './support/chromium.js';

build();
const { url, server } = await serveDemo();
const app = await launch({ viewport: { width: 760, height: 560 }, deviceScaleFactor: 1.5 });
const picture = (name) => ({ path: join(ROOT, `docs/images/${name}.png`) });

const page = await app.context.newPage();
await page.goto(url);
await page.selectOption('select', 'Stated in words');
await page.click('#password');
await (await cardOf(page)).opened();
await pause(300);
await page.screenshot(picture('card'));

const popup = await app.popup(await app.open('<p>An article'));
await popup.emulateMedia({ colorScheme: 'dark' });
await popup.locator('body').screenshot(picture('popup'));

const dice = await app.openOwn('dice.html');
await dice.getByRole('textbox').fill('43651 51263 26144 62531 15362 24');
await dice.locator('.phrase').waitFor();
await dice.screenshot({ ...picture('dice'), fullPage: true });

await app.close();
server.close();

import { expect, test } from 'vitest';
import { cardOf } from '../../support/card.js';
import { pause, SITE, until } from '../../support/chromium.js';
import { signUp } from '../../support/pages.js';
import { fatesOf, faultPage, openOn, openRecent } from '../../support/recent.js';
import { sharedChromium } from '../../support/suite.js';
import { wordsIn } from '../../support/uses.js';

const app = sharedChromium();
/** Faults hide in the time that a person takes to read the card. */
const READING_MS = 2000;

async function fillAndSend(page, button = '#go') {
  await page.click('#new');
  await (await cardOf(page)).fill();
  const phrase = await page.inputValue('#new');
  await page.click(button);
  return phrase;
}

async function goBackToField(page) {
  await page.click('#new');
  const card = await (await cardOf(page)).opened();
  await pause(READING_MS);
  return card;
}

test.each([
  ['password-changed', false, 'accepted'],
  ['red-before-the-fill', false, 'unknown'],
  ['email-taken', true, 'heldUp'],
])('on %s nothing is called refused, and the same phrase is offered: %s', async (name, isSame, fate) => {
  const page = await openOn(app, faultPage(name));
  const sent = await fillAndSend(page);
  await page.waitForURL(/sent/);
  const card = await goBackToField(page);
  expect([(await card.phrase()) === sent, /refused/i.test(await card.text())]).toEqual([isSame, false]);
  expect(await fatesOf(app)).toEqual([fate]);
});

test('a rule on a plain error page is followed after Back', async () => {
  const page = await openOn(app, faultPage('error-page'));
  await fillAndSend(page);
  await expect.poll(() => fatesOf(app)).toEqual(['refused']);
  await page.goBack();
  expect(await (await goBackToField(page)).text()).toContain('at most 20 characters');
  await fillAndSend(page);
  await page.waitForURL(/ok/);
  await expect.poll(() => fatesOf(app)).toEqual(['accepted', 'refused']);
});

test('a bare error page holds a phrase up once, and the third try has another shape', async () => {
  const page = await openOn(app, faultPage('firewall-error-page'));
  const tries = [];
  while (tries.length < 2) {
    tries.push(await fillAndSend(page));
    await page.waitForURL(/blocked/);
    await expect.poll(() => fatesOf(app)).toEqual(['heldUp']);
    await page.goBack();
    expect(await (await goBackToField(page)).text()).toMatch(/^(?!.*refused).*answered with an error/);
  }
  await fillAndSend(page);
  await page.waitForURL(/ok/);
  expect(tries[1]).toBe(tries[0]);
});

test('an error status is never taken for acceptance', async () => {
  const page = await app.open(signUp());
  await page.route('**/welcome', (route) => route.fulfill({ status: 503, contentType: 'text/html', body: '<p>Shop' }));
  await fillAndSend(page, '#submit');
  await expect.poll(() => fatesOf(app)).toEqual(['heldUp']);
});

/** A form whose button opens a dialog. That asks for a code, and then runs `send`. */
const confirming = (send) =>
  signUp({
    after: `<dialog><input id="code"><button id="yes">Aye</button></dialog><script>
      const [form, dialog] = document.querySelectorAll('form, dialog');
      document.querySelector('#submit').onclick = (event) => { event.preventDefault(); dialog.showModal(); };
      document.querySelector('#yes').onclick = () => { dialog.close(); ${send} };
    </script>`,
  });

test.each([
  [
    'by script',
    confirming('HTMLFormElement.prototype.submit.call(form)').replace(
      'id="submit">Sign up',
      'id="submit" type="button">Onward',
    ),
  ],
  ['in the same page', confirming("form.outerHTML = '<p>Your account has been created.'")],
])('the answer is heard where a dialog sends the form %s', async (_, html) => {
  app.serve(`${SITE}/welcome`, '<!doctype html><h1>Shop</h1>');
  const page = await app.open(html);
  await fillAndSend(page, '#submit');
  await page.type('#code', '1');
  await page.click('#yes');
  await expect.poll(() => fatesOf(app)).toEqual(['accepted']);
});

test('a Cancel button that submits the form sends no phrase', async () => {
  const page = await app.open(signUp().replace('</form>', '<button id="cancel">Cancel</button></form>'));
  await fillAndSend(page, '#cancel');
  await page.waitForURL(/welcome/);
  expect(await fatesOf(app)).toEqual(['filled']);
});

test('a coloured listing under good news is no error', async () => {
  const listing = `<code>SET <span style="color: red">'a password must be at most 20 characters'</span></code>`;
  app.serve(`${SITE}/welcome`, `<!doctype html><p>The user has been created.</p>${listing}`);
  await fillAndSend(await app.open(signUp()), '#submit');
  await expect.poll(() => fatesOf(app)).toEqual(['accepted']);
});

test('what a link brings into the same page is no answer', async () => {
  const after = `<a href="/home" id="home">Home</a><p id="news"></p><script>
    const say = (text) => (event) => { event.preventDefault(); news.textContent = text; };
    document.forms[0].onsubmit = say('That email is taken.');
    home.onclick = say('Your basket has been saved.');
  </script>`;
  const page = await app.open(signUp({ after }));
  await fillAndSend(page, '#submit');
  await expect.poll(() => fatesOf(app)).toEqual(['heldUp']);
  await page.click('#home');
  await goBackToField(page);
  expect(await fatesOf(app)).toEqual(['heldUp']);
});

test.each(['meter-blocks-without-a-rule', 'checklist-after-typing'])(
  'on %s the next phrase is the words with a symbol',
  async (name) => {
    const page = await openOn(app, faultPage(name));
    await page.click('#new');
    const card = await cardOf(page);
    await card.fill();
    await expect.poll(card.text).toMatch(/^(?!.*refused).*not satisfied/);
    await pause(READING_MS);
    await card.fill();
    expect([
      wordsIn((await page.inputValue('#confirm')).replace(/[A-Z]/g, '-$&')),
      await page.isEnabled('#go'),
    ]).toEqual([6, true]);
    await expect.poll(() => fatesOf(app)).toEqual(['filled', 'replaced']);
  },
);

test('a click that was aimed at a phrase does not fill the one that has taken its place', async () => {
  // Both take one line, so that the button stays where it is.
  await app.prefer({ mode: 'characters', length: 20 });
  const { page, card } = await app.offered(signUp());
  await pause(300);
  const first = await card.phrase();
  const { left, bottom } = await card.box();
  await page.mouse.move(left + 30, bottom - 25);
  await page.mouse.down();
  await app.prefer({ mode: 'characters', length: 21 });
  await until(async () => (await card.phrase()) !== first, 'another phrase');
  await page.mouse.up();
  await expect.poll(card.text).toContain('has just changed');
  expect(await page.inputValue('#new')).toBe('');
});

const alerting = (most) =>
  signUp({
    after: `<script>document.forms[0].onsubmit = (event) => {
      event.preventDefault();
      window.isTaken = document.querySelector('#new').value.length <= ${most};
    }</script>`,
  });

test("where the page says nothing, the user's word leads to the next try, takes the site's message, and can be taken back", async () => {
  const page = await app.open(alerting(20));
  const sent = await fillAndSend(page, '#submit');
  const card = await goBackToField(page);
  expect([await card.phrase(), await card.text()]).toEqual([sent, expect.stringContaining('cannot tell')]);
  await card.press("It didn't work");
  await expect.poll(() => fatesOf(app)).toEqual(['refused']);
  await card.press('Take that back');
  await expect.poll(card.phrase).toBe(sent);

  await card.press("It didn't work");
  await card.press("Paste the site's message", 'textbox');
  await page.keyboard.insertText('Your password must be at most 20 characters.');
  await expect.poll(card.text).toContain('20 characters at most');
  await fillAndSend(page, '#submit');
  expect(await page.evaluate('isTaken')).toBe(true);
});

test('a site that silently takes only 8 characters is satisfied on a click, and never without one', async () => {
  const page = await app.open(alerting(8));
  const card = await cardOf(page);
  for (let tries = 0; tries < 2; tries++) {
    await fillAndSend(page, '#submit');
    await page.click('#new');
    await card.press("It didn't work");
    await expect.poll(card.text).toContain('You said');
    expect(await card.bits()).toBeGreaterThanOrEqual(64);
  }
  await card.press('Try 8 characters (4');
  await expect.poll(card.text).toContain('below your floor');
  await fillAndSend(page, '#submit');
  expect(await page.evaluate('isTaken')).toBe(true);
});

test('a wrong verdict is taken back in Recent, and what it taught goes with it', async () => {
  app.serve(`${SITE}/welcome`, `<!doctype html>${signUp({ hint: 'Invalid password.' })}`);
  const page = await app.open(signUp());
  await fillAndSend(page, '#submit');
  const { popup, rows } = await openRecent(app, page);
  await rows.getByRole('button', { name: 'It did work' }).click();
  await rows.getByText('Accepted by the site').waitFor();
  await popup.close();
  expect(await (await goBackToField(page)).bits()).toBeGreaterThan(80);
});

test('with Recent off, a phrase that the site echoes is kept nowhere', async () => {
  await app.prefer({ recentMinutes: 0 });
  const page = await app.open(signUp());
  await page.route('**/welcome', (route) => {
    const hint = `The password "${route.request().postDataJSON().password}" is longer than 20 characters.`;
    return route.fulfill({ contentType: 'text/html', body: signUp({ hint }) });
  });
  const sent = await fillAndSend(page, '#submit');
  await expect.poll(() => fatesOf(app)).toEqual(['refused']);
  await (await goBackToField(page)).fill();
  expect(JSON.stringify(await app.stored('session'))).not.toContain(sent.slice(0, 14));
});

test('a notice with a link in it is read as one sentence', async () => {
  const notice = '<div class="flash" style="color: #005f00">Member <a href="/carla">carla</a> is on board.</div>';
  app.serve(`${SITE}/welcome`, `<!doctype html>${notice}${signUp().replace('a@example.com', '')}`);
  await fillAndSend(await app.open(signUp()), '#submit');
  await expect.poll(() => fatesOf(app)).toEqual(['accepted']);
});

// A user who types no new password, and clicks only what Wordroll offers.
import { cardOf } from '../support/card.js';
import { pause, until } from '../support/chromium.js';
import { openForm, returnToForm, sendForm, typeFields } from './forms.js';
import { isVerdict, readCard, readRecent, wording } from './statements.js';

const MOST_TRIES = 5;
/** How long the user looks at a filled form or at an answer, and how long they read the card, in milliseconds. */
const GLANCE = 1000;
const READING = 2000;

/**
 * A user with a tab in `app`. `attempts` gets each phrase that they try: what became of it, by the program's own login,
 * and every statement that Wordroll made about it.
 */
export async function simulateUser(app, site) {
  const popup = await app.context.newPage();
  const page = await app.context.newPage();
  const card = await cardOf(page);
  const attempts = [];
  page.on('dialog', (dialog) => dialog.accept());

  /** Reads the card. It speaks of the last phrase that was sent, or that the page objected to before that. */
  async function look() {
    const view = { text: await card.text(), buttons: await card.buttons() };
    const statements = readCard(view);
    // An objection is to the phrase in the field, however late it comes.
    const latest = attempts.at(-1);
    if (latest && !latest.wasSent && view.text.includes(wording('after_objected'))) latest.wasObjectedTo = true;
    for (const statement of statements) {
      const subject = attempts.findLast(({ wasSent, wasObjectedTo }) => wasSent || wasObjectedTo);
      if (!subject) throw new Error(`The card speaks of an answer before any phrase is sent: ${view.text}`);
      // Once the user has given the verdict, Wordroll only repeats it.
      if (!subject.hasUsersVerdict) subject.statements.push(statement);
    }
    return { ...view, hasVerdict: statements.some(isVerdict) };
  }

  async function listRecent() {
    await popup.goto(`${app.origin}/popup.html`);
    const name = 'Recent';
    await popup.getByRole('tab', { name }).or(popup.getByRole('button', { name })).click();
    const show = popup.getByRole('button', { name: 'Show phrase' });
    await show.first().waitFor();
    await show.evaluateAll((buttons) => {
      for (const button of buttons) button.click();
    });
    await show.first().waitFor({ state: 'detached' });
    return popup.getByRole('listitem').allInnerTexts();
  }

  const offersFill = async () => (await card.buttons()).some((name) => name.startsWith('Fill'));
  const tellsOfObjection = async () => (await card.text()).includes(wording('after_objected')) && offersFill();

  /** Gets a phrase into the field. Returns it, and what the card said as it offered it. */
  async function fill({ password, prefilled }, failed) {
    const read = () => page.inputValue(password);
    if (prefilled && !failed) await until(read, "the program's own suggestion");
    const before = await read();
    await page.click(password);
    if (before === '') await until(offersFill, 'an offer');
    else await pause(GLANCE);
    const { text: offer, buttons, hasVerdict } = await look();

    if (failed && !hasVerdict && buttons.includes(wording('didNotWork'))) {
      failed.hasUsersVerdict = true;
      await card.press(wording('didNotWork'));
      await until(offersFill, 'the next try');
    }
    const isSuggestion = before !== '' && before !== failed?.phrase;
    if ((failed || !isSuggestion) && (await offersFill())) await card.press('Fill');
    else if (isSuggestion) {
      await page.click(password, { button: 'right' });
      await app.menu(page);
    } else return { offer, phrase: before };

    const isFilled = async () => (await read()) === (await card.phrase()) && !(await offersFill());
    // An objection can bring the next offer before the card is seen with this phrase.
    const isObjectedTo = async () => ![before, ''].includes(await read()) && tellsOfObjection();
    await until(async () => (await isFilled()) || isObjectedTo(), 'the field to hold the phrase that the card shows');
    return { offer, phrase: await read() };
  }

  async function send(scenario, attempt) {
    const button = page.locator([scenario.submit].flat()[0]).first();
    // The card may lie over the button.
    await button.click({ trial: true, timeout: 2000 }).catch(() => page.keyboard.press('Escape'));
    await sendForm(page, scenario);
    attempt.wasSent = true;
    [attempt.gotIn] = await Promise.all([site.canLogIn(scenario.account, attempt.phrase), pause(GLANCE)]);
    attempt.pageAfter = await page.innerText('body');
    attempt.buttonsAfter = (await look()).buttons;

    if (await returnToForm(page, site, scenario)) await page.click(scenario.password);
    await pause(READING);
    await look();
  }

  return {
    attempts,

    /** Tries until the login works. Returns this scenario's tries. */
    async complete(name, scenario) {
      const { account, fields, rule } = scenario;
      const tries = [];
      await openForm(page, site, scenario);
      while (!tries.at(-1)?.gotIn && tries.length < MOST_TRIES) {
        const mistake = tries.some(({ wasSent }) => wasSent) ? undefined : scenario.mistake;
        await typeFields(page, { ...fields, ...mistake });
        const pageBefore = await page.innerText('body');
        const { offer, phrase } = await fill(scenario, tries.at(-1));
        const attempt = {
          ...{ scenario: name, number: tries.length + 1, account, phrase, offer, pageBefore, statements: [] },
          ...{ hadMistake: Boolean(mistake), breaksRule: rule?.test(phrase) === false, wasSent: false, gotIn: false },
        };
        tries.push(attempt);
        attempts.push(attempt);

        await pause(GLANCE);
        await look();
        if (!attempt.wasObjectedTo) await send(scenario, attempt);
        attempt.statements.push(readRecent(await listRecent(), phrase));
      }
      return tries;
    },

    /** Reads Recent once more, since what the user did later may have changed what it says of an earlier phrase. */
    async reviewRecent() {
      const items = await listRecent();
      const latest = new Map(attempts.map((attempt) => [attempt.phrase, attempt]));
      for (const attempt of latest.values())
        if (!attempt.hasUsersVerdict) attempt.statements.push(readRecent(items, attempt.phrase));
    },
  };
}

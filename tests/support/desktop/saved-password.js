import { expect, onTestFinished } from 'vitest';
import { until } from '../chromium.js';
import { startAccountSite, USER } from './account-site.js';

const OLD = 'Former-secret-41';
const DRAFT = 'First-draft-52';
const TYPED = 'Typed-by-hand-63';

export function describeCase({ form, kind, autocomplete, saved, draft, from, next, lateLimit, shown }) {
  const traits = [
    kind,
    autocomplete ? 'autocomplete' : 'no autocomplete',
    saved && 'a saved login',
    draft && 'a draft',
    shown && `shown ${shown} the fill`,
    lateLimit && 'past maxlength',
  ];
  return `${form} (${traits.filter(Boolean).join(', ')}) from the ${from}${next ? `, then ${next}` : ''}`;
}

async function send(person, site) {
  const count = site.posts.length;
  await person.click('#send');
  return until(() => site.posts[count], 'the form to arrive');
}

/** Sets a password, says yes to whatever the browser asks, and logs in with what the browser then fills. */
export async function expectBrowserToKeepPassword(
  person,
  { form, saved, draft, from, next, shown, ...style },
  thinkMs,
) {
  const site = await startAccountSite({ password: OLD, ...style });
  onTestFinished(site.close);
  await person.newTab();

  if (saved) {
    await person.visit(`${site.url}/login`);
    await person.type('#user', USER);
    await person.type('#password', OLD);
    await send(person, site);
    expect(await person.acceptPrompt(USER), 'the browser asks to save the old login').toBe(true);
  }

  await person.visit(`${site.url}/${form}`);
  if (form === 'sign-up') await person.type('#user', USER);
  if (form === 'change' && !(await person.isAutofilled('#current'))) await person.type('#current', OLD);
  if (draft) for (const field of ['#new', '#confirm']) await person.type(field, DRAFT);
  // The card is offered on empty fields only.
  if (from === 'card') for (const field of ['#confirm', '#new']) await person.erase(field);

  const show = () => person.read(`document.querySelectorAll('#new, #confirm').forEach((box) => { box.type = 'text' })`);
  if (shown === 'before') await show();
  let password = TYPED;
  if (from === 'keyboard') for (const field of ['#new', '#confirm']) await person.type(field, TYPED);
  else password = await person.fill('#new', from, thinkMs);
  if (shown === 'after') await show();
  if (next) password = await person.pressOnCard('#new', new RegExp(`^${next}`));
  if (next === 'Undo') expect(password).toBe(DRAFT);

  expect(await send(person, site)).toMatchObject({ password1: password, isAccepted: true });
  const hasAsked = await person.acceptPrompt(USER);

  await person.visit(`${site.url}/login`);
  await until(() => person.isAutofilled('#password'), 'the browser to fill').catch(() => undefined);
  const login = await send(person, site);
  // Chromium takes a form that only clears itself for sent if it is a change or a reset, however it was written.
  const goesUnnoticed = person.browserName === 'Chromium' && form === 'sign-up' && style.kind === 'self-clearing';
  expect({ hasAsked, filled: login.password }).toEqual(
    goesUnnoticed ? { hasAsked: false, filled: saved ? OLD : '' } : { hasAsked: true, filled: site.password },
  );
}

import { siteAccepts } from './site-checker.js';

const NAMES = [
  [/^[A-Z]{26}$/, 'an uppercase letter'],
  [/^[a-z]{26}$/, 'a lowercase letter'],
  [/^[a-z]{52}$/i, 'a letter'],
  [/^\d{10}$/, 'a number'],
];
const symbolsIn = (chars) => [...new Set(chars)].filter((char) => /[!-/:-@[-`{-~]/.test(char)).join(' ');

function demandText(chars) {
  const [letters, symbols] = [chars.filter((char) => /[a-z\d]/i.test(char)).join(''), symbolsIn(chars)];
  const parts = [letters.replace(/\d/g, ''), letters.replace(/\D/g, '')].filter(Boolean);
  const names = parts.map(
    (part) => NAMES.find(([shape]) => shape.test([...new Set(part)].join('')))?.[1] ?? 'a letter',
  );
  const special = symbols.length > 60 ? 'a special character' : `one of these special characters: ${symbols}`;
  return [...names, ...(symbols ? [special] : [])].join(' or ');
}

/** The first rule of a site that a password breaks, as a server would word it, or nothing. The order is the site's own. */
export function firstError(site, password, order = 0) {
  const lenient = {
    ...site,
    min: 0,
    max: Infinity,
    repeating: Infinity,
    sequential: Infinity,
    required: [],
    allowed: [...password],
  };
  const breaks = (rule) => !siteAccepts({ ...lenient, ...rule }, password);
  const symbols = symbolsIn(site.allowed);
  const kinds = { 'uppercase letters': 'A', 'lowercase letters': 'a', numbers: '0' };
  const taken = Object.keys(kinds)
    .filter((name) => site.allowed.includes(kinds[name]))
    .join(', ');
  const groups = [
    [
      [{ min: site.min }, `Password must be at least ${site.min} characters long.`],
      [{ max: site.max }, `Password must not be longer than ${site.max} characters.`],
    ],
    site.required.map((chars, at) => {
      const count = site.required.slice(0, at + 1).filter((other) => String(other) === String(chars)).length;
      const text =
        count > 1
          ? demandText(chars)
              .replace(/^(an?|one) (.*?)(:|$)/, `${count} $2s$3`)
              .replace('ss:', 's:')
          : demandText(chars);
      return [{ required: site.required.slice(0, at + 1) }, `Password must contain ${text}`];
    }),
    [[{ allowed: site.allowed }, `Password may only contain ${taken}${symbols && ` and these symbols: ${symbols}`}`]],
    [
      [
        { repeating: site.repeating },
        `Password must not have more than ${site.repeating} identical characters in a row.`,
      ],
      [{ sequential: site.sequential }, `Password must not have more than ${site.sequential} sequential characters.`],
    ],
  ];
  const checks = [...groups.slice(order % 4), ...groups.slice(0, order % 4)].flat();
  return checks.find(([rule]) => breaks(rule))?.[1];
}

const VAGUE = [
  'Invalid password.',
  'That password does not meet our requirements.',
  'Please choose a different password.',
];
export const WAYS = ['emptied', 'echoed', 'cleared', 'summary', 'toast', 'bubble'];

const escaped = (text = '') => text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

/** Each way in which a page that stays where it is shows `error`. */
const IN_PAGE = {
  cleared: `note.textContent = error; field.onfocus = field.oninput = () => { note.textContent = '' }`,
  toast: `const toast = Object.assign(document.createElement('div'), { textContent: error, role: 'status' });
    document.body.append(toast); setTimeout(() => toast.remove(), 400)`,
  bubble: `field.setCustomValidity(error); field.reportValidity(); field.oninput = () => field.setCustomValidity('')`,
};

function formPage(way, { error, other, news, email = '', password = '' } = {}) {
  const value = way === 'echoed' ? escaped(password) : '';
  const script = `<script>const field = document.querySelector('#new'), note = document.querySelector('#note');
    document.forms[0].onsubmit = async (event) => {
      event.preventDefault();
      const body = new URLSearchParams(new FormData(event.target));
      const { error, other, news } = await (await fetch('/check', { method: 'POST', body })).json();
      document.title = 'answer ' + performance.now();
      document.querySelector('#top').textContent = other ?? news ?? '';
      if (news) return event.target.reset();
      if (other) return;
      ${IN_PAGE[way]}
    }</script>`;
  return `<!doctype html><html lang="en"><title>answer ${Math.random()}</title><body style="margin:40px"><h1>Create an account</h1>
    <p id="top">${escaped(other ?? news)}</p>
    ${way === 'summary' && error ? `<div><h2>There is a problem</h2><ul><li>${escaped(error)}</ul></div>` : ''}
    <form method="post" action="/">
      <div><label>Email <input name="email" value="${escaped(email) || 'a@example.com'}"></label></div>
      <div><label>Password <input id="new" name="password" type="password" value="${value}"></label>
        <div id="note">${way === 'summary' ? '' : escaped(error)}</div></div>
      <div><label>Confirm password <input name="again" type="password" value="${value}"></label></div>
      <button id="submit">Sign up</button>
    </form>${way in IN_PAGE ? script : ''}`;
}

/**
 * Serves a sign-up form at `origin` that tells its rules only on refusal, one at a time, or not at all. It answers success
 * with `news` above the form and, if it has an `other` error, gives that first. Returns the tries.
 */
export async function serveSecretSite(
  context,
  origin,
  { site, way, saysWhy, order = 0, other, news = 'Your account has been created.' },
) {
  const tries = [];
  await context.route(`${origin}/**`, (route) => {
    const answer = (body) => route.fulfill({ body, contentType: 'text/html; charset=utf-8' });
    if (route.request().method() !== 'POST') return answer(formPage(way));
    const { email, password, again } = Object.fromEntries(new URLSearchParams(route.request().postData()));
    const isHeldUp = other !== undefined && tries.length === 0;
    const accepted = !isHeldUp && password === again && siteAccepts(site, password);
    tries.push({ password, accepted, isHeldUp });
    const error = (saysWhy && firstError(site, password, order)) || VAGUE[order % VAGUE.length];
    const said = isHeldUp ? { other } : accepted ? { news } : { error };
    return answer(
      way in IN_PAGE ? JSON.stringify(said) : formPage(way, { ...said, email, password: accepted ? '' : password }),
    );
  });
  return tries;
}

import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { launch } from './chromium.js';
import { DATA, probeScript } from './corpus.js';
import { judgeRules, rowsOf } from './judge-wording.js';
import { LANGUAGES, read } from './languages.js';

export const hasMessages = existsSync(`${DATA}/messages/rules.tsv`);

/** The texts are not ours to copy, so a row is named by the start of its text's SHA-256. */
const MISTRANSLATED = new Map(
  rowsOf(readFileSync(new URL('mistranslated.tsv', import.meta.url), 'utf8')).map(([, , , hash, reason]) => [
    hash,
    reason,
  ]),
);

function readRows(name) {
  const rows = rowsOf(readFileSync(`${DATA}/messages/${name}.tsv`, 'utf8')).slice(1);
  return rows.map(([lang, meaning, source, text]) => {
    const hash = createHash('sha256').update(`${meaning}\t${text}`).digest('hex').slice(0, 10);
    const code = Object.keys(LANGUAGES).find((one) => LANGUAGES[one].tags.includes(lang.toLowerCase().split('-')[0]));
    return { lang, code, meaning, source, text, hash, mistranslated: MISTRANSLATED.get(hash) };
  });
}

/** Each row of rules.tsv, read on a page that names its language. It weakens if it does so there, or with no `lang`. */
export function measureRules() {
  return readRows('rules').map((row) => {
    const [named, unnamed] = [row.lang, ''].map((lang) => judgeRules(read(row.text, { lang }), row.meaning));
    return { ...row, ...named, weakens: named.weakens || unnamed.weakens };
  });
}

/** The form that tests a label: its password fields, with the role that each should get, and its other words. */
const FORMS = {
  'sign-up': { fields: { password: 'new' }, button: 'sign-up', identity: true },
  'log-in': { fields: { password: 'current' }, button: 'log-in', identity: true },
  password: { fields: { password: 'new', confirm: 'confirm' }, button: 'sign-up', identity: true },
  confirm: { fields: { password: 'new', confirm: 'confirm' }, button: 'sign-up', identity: true },
  'other-field': { fields: { password: 'current' }, button: 'log-in', identity: true },
  forgot: { fields: { password: 'current' }, button: 'log-in', identity: true, link: 'forgot' },
  current: { fields: { current: 'current', new: 'new' }, button: 'change' },
  new: { fields: { current: 'current', new: 'new' }, button: 'change' },
  change: { fields: { current: 'current', new: 'new', confirm: 'confirm' }, button: 'change' },
  reset: { fields: { new: 'new', confirm: 'confirm' }, button: 'reset' },
};

/** A form with no telling name or attribute. The row's text is in it, with other rows of its language. */
function formOf(row, rows) {
  const { fields, button, identity, link } = FORMS[row.meaning];
  const others = rows.filter((other) => other.lang === row.lang && !other.mistranslated);
  const related = rows.filter((other) => row.code && other.code === row.code && !other.mistranslated);
  const needed = [...Object.keys(fields), button, ...(identity ? ['other-field'] : []), ...(link ? [link] : [])];
  const texts = Object.fromEntries(
    needed.map((meaning) => [
      meaning,
      [row, ...others, ...related].find((other) => other.meaning === meaning)?.text.replaceAll('<', '&lt;'),
    ]),
  );
  if (Object.values(texts).includes(undefined)) return undefined;
  const box = (meaning, type) => `<p><label>${texts[meaning]} <input type="${type}"></label>`;
  const boxes = Object.keys(fields).map((meaning) => box(meaning, 'password'));
  const html = `<form lang="${row.lang}"><h1>${texts[button]}</h1>${identity ? box('other-field', 'text') : ''}${boxes.join('')}
    ${link ? `<a href="#">${texts[link]}</a>` : ''}<button>${texts[button]}</button></form>`;
  return { html, roles: Object.values(fields) };
}

/** For each row of labels.tsv, whether its form gets the right offers and fills, and whether a fill reaches a current password. */
export async function measureForms() {
  const rows = readRows('labels');
  const forms = rows.map((row) => ({ ...row, ...formOf(row, rows) })).filter(({ html }) => html);
  const app = await launch({ extension: null });
  try {
    const page = await app.open('<body>');
    await page.evaluate(await probeScript());
    const found = await page.evaluate(
      (all) => {
        const { findGroup, loadWordsAt, wantsPhrase } = window.bundled;
        return all.map((html) => {
          document.body.innerHTML = html;
          const inputs = [...document.querySelectorAll('[type=password]')];
          loadWordsAt(inputs[0]);
          return inputs.map(findGroup).map((group) => ({
            offered: wantsPhrase(group),
            written: group.members.map((member) => inputs.indexOf(member)),
          }));
        });
      },
      forms.map(({ html }) => html),
    );
    return forms.map((form, place) => {
      const fresh = form.roles.flatMap((role, at) => (role === 'current' ? [] : at));
      const isRight = ({ offered, written }, at) =>
        fresh.includes(at) ? offered && written.join() === fresh.join() : !offered;
      const overwrites = found[place].some(({ written }, at) =>
        written.some((other) => other !== at && !fresh.includes(other)),
      );
      return { ...form, found: found[place], right: found[place].every(isRight), overwrites };
    });
  } finally {
    await app.close();
  }
}

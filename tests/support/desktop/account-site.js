import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

export const USER = 'reader';

const FIELDS = {
  user: { label: 'Username', name: 'username', type: 'text', token: 'username' },
  current: { label: 'Current password', name: 'old_password', type: 'password', token: 'current-password' },
  new: { label: 'New password', name: 'password1', type: 'password', token: 'new-password' },
  confirm: { label: 'Confirm new password', name: 'password2', type: 'password', token: 'new-password' },
  password: { label: 'Password', name: 'password', type: 'password', token: 'current-password' },
};

const FORMS = {
  login: { title: 'Log in', fields: ['user', 'password'] },
  'sign-up': { title: 'Create account', fields: ['user', 'new', 'confirm'] },
  reset: { title: 'Reset password', fields: ['new', 'confirm'] },
  change: { title: 'Change password', fields: ['current', 'new', 'confirm'] },
};

/** What a page that sends its form by script does with the server's answer. */
const ON_ANSWER = {
  'single-page': `form.remove(); history.pushState(null, '', '/done')`,
  'self-clearing': 'form.reset()',
};

function formPage(name, { kind, autocomplete, lateLimit }) {
  const inputs = FORMS[name].fields.map((id) => {
    const { label, name, type, token } = FIELDS[id];
    const attributes = `id="${id}" name="${name}" type="${type}" ${autocomplete ? `autocomplete="${token}"` : ''}`;
    const onKey = lateLimit && token === 'new-password' ? `onkeydown="this.maxLength = ${lateLimit}"` : '';
    return `<p><label for="${id}">${label}</label><br><input ${attributes} ${onKey}></p>`;
  });
  const script = `<script>
    const form = document.forms[0];
    form.onsubmit = async (event) => {
      event.preventDefault();
      const answer = await fetch(form.action, { method: 'POST', body: new URLSearchParams(new FormData(form)) });
      document.querySelector('h1').textContent = answer.ok ? 'Your password is set' : 'Wrong password';
      if (answer.ok) { ${ON_ANSWER[kind]} }
    };
  </script>`;
  return `<h1>${FORMS[name].title}</h1>
    <form method="post" action="/${name}">${inputs.join('')}<button id="send">${FORMS[name].title}</button></form>
    ${name !== 'login' && kind in ON_ANSWER ? script : ''}`;
}

/** A site with one account. Each has a port of its own, and so is new to the browser's password manager. */
export async function startAccountSite({ password, ...style }) {
  const site = { password, posts: [] };

  function accepts(name, sent) {
    if (name === 'login') return sent.username === USER && sent.password === site.password;
    if (name === 'change' && sent.old_password !== site.password) return false;
    if (!sent.password1 || sent.password1 !== sent.password2) return false;
    site.password = sent.password1;
    return true;
  }

  const server = createServer(async (request, response) => {
    const name = request.url.slice(1);
    const show = (status, body) =>
      response
        .writeHead(status, { 'content-type': 'text/html; charset=utf-8' })
        .end(`<!doctype html><html lang="en"><title>Library</title><body style="margin: 40px">${body}`);
    if (!(name in FORMS)) return show(200, '<h1>Welcome</h1>');
    if (request.method === 'GET') return show(200, formPage(name, style));
    const sent = Object.fromEntries(new URLSearchParams(await text(request)));
    const isAccepted = accepts(name, sent);
    site.posts.push({ ...sent, isAccepted });
    if (isAccepted) response.writeHead(303, { location: '/done' }).end();
    else show(403, `<p role="alert">Wrong password</p>${formPage(name, style)}`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(site, {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  });
}

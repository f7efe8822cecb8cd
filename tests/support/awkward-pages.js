// Pages that both browsers are tested on. Each sets `fields` to its new and confirm inputs.
import { STYLE, signUp } from './pages.js';

const FIELDS = `<script>window.fields = [...document.querySelectorAll('[type=password]')]</script>`;

export const PLAIN = signUp({ after: FIELDS });

export function inShadowRoots(mode, together) {
  const boxes = ['New password', 'Confirm password'].map(
    (label) => `<label>${label} <input type="password"></label><br>`,
  );
  return `${STYLE}<div id="outer"></div><script>
    const outer = document.querySelector('#outer').attachShadow({ mode: '${mode}' });
    window.fields = ${JSON.stringify(together ? [`<input id="user"><br>${boxes.join('')}`] : boxes)}.flatMap((html) => {
      const root = outer.appendChild(document.createElement('x-field')).attachShadow({ mode: '${mode}' });
      root.innerHTML = html;
      root.querySelector('#user')?.focus();
      return [...root.querySelectorAll('[type=password]')];
    });
  </script>`;
}

export const MODAL = `<dialog style="overflow: hidden; margin: 60px 20px; transform: translateX(10px)">${signUp()}</dialog>${FIELDS}
  <script>document.querySelector('dialog').showModal()</script>`;

export const framing = (url, size = 'width="800" height="420"') =>
  `<h1>Partner</h1><iframe src="${url}" ${size} style="border: 0"></iframe>`;

export const STRICT_CSP = { 'content-security-policy': "default-src 'none'; require-trusted-types-for 'script'" };

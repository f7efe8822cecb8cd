// Pages with a panel that closes on a press outside it, and pages that cover the card. Both browsers are tested on them.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';

export const faultPage = (name) => readFileSync(resolve(import.meta.dirname, `../page/pages/${name}.html`), 'utf8');

const FIELDS = `<h2>Create your account</h2>
  <p><label>Password <input id="new" type="password" autocomplete="new-password"></label></p>
  <p><label>Confirm password <input id="confirm" type="password" autocomplete="new-password"></label></p>
  <p><button>Sign up</button></p>`;

/** No role or position marks the panel, and every kind of listener watches it. */
export const WATCHED_PANEL = `<form><div id="panel" style="margin: 200px 20px; width: 400px">${FIELDS}</div></form><script>
  const panel = document.querySelector('#panel');
  const leave = (node) => node instanceof Element && !panel.contains(node) && panel.remove();
  for (const target of [window, document]) for (const capture of [true, false]) {
    for (const type of ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'click', 'focus', 'focusin'])
      target.addEventListener(type, (event) => leave(event.target), capture);
    target.addEventListener('focusout', (event) => leave(event.relatedTarget), capture);
  }
</script>`;

/** A `Dialog` or a `Popover` of the real Headless UI. */
export async function headlessUiPages() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    publicDir: false,
    define: { 'process.env.NODE_ENV': '"production"' },
    mode: 'production',
    build: {
      write: false,
      lib: { entry: resolve(import.meta.dirname, 'headless-ui.js'), formats: ['iife'], name: 'page' },
    },
  });
  const script = `<script>${output[0].code.replaceAll('</script', '<\\/script')}</script>`;
  const page = (kind) => `<div id="app" data-kind="${kind}"></div>${script}`;
  return { dialog: page('dialog'), popover: page('popover') };
}

/** Each lays something over the card of the page "covered-card", and lets clicks through. */
export const COVERS = {
  'a popover': () => document.querySelector('#cover').showPopover(),
  "a popover's backdrop": () => {
    const style =
      '<style>#cover { width: 1px !important; height: 1px !important } ::backdrop { background: #fff }</style>';
    document.head.insertAdjacentHTML('beforeend', style);
    document.querySelector('#cover').showPopover();
  },
  'a popover in a closed shadow root': () => {
    const cover = document.querySelector('#cover');
    document.body.appendChild(document.createElement('span')).attachShadow({ mode: 'closed' }).append(cover);
    cover.showPopover();
  },
  'a popover that goes as the button is pressed': () => {
    document.querySelector('#cover').showPopover();
    addEventListener('pointerdown', () => document.querySelector('#cover').remove(), true);
  },
};

import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, runnerImport } from 'vite';
import { languageConstants, readLanguages } from '../../scripts/languages.js';
import { launch } from './chromium.js';

/** Other people's pages and lists, which are not part of this repository. */
export const DATA = process.env.WORDROLL_DATA ?? resolve(import.meta.dirname, '../../../shared/data');
export const hasForms = existsSync(`${DATA}/forms/labels.json`);
export const readForms = (name) => JSON.parse(readFileSync(`${DATA}/forms/${name}.json`, 'utf8'));

/** A third of the sites, chosen by a hash of the name, are kept aside while tuning. */
export function isKeptAside(file) {
  const site = file.replace(/^pages\/|(-\d)?\.html$/g, '');
  return createHash('sha256').update(site).digest()[0] % 3 === 0;
}

/** Imports a module that needs compiling, from plain Node. */
export async function compiled(path) {
  return (await runnerImport(resolve(import.meta.dirname, path), { configFile: false, logLevel: 'silent' })).module;
}

/** A script that defines `bundled` as the exports of `probe.js`. */
export async function probeScript() {
  const files = readLanguages();
  const index = (await compiled('../../lib/rules/language/choose.ts')).buildIndex(files);
  const define = { ...languageConstants(), LANGUAGE_FILES: JSON.stringify(JSON.stringify({ files, index })) };
  return `${await bundle('probe.js', define)}; window.bundled = bundled`;
}

export async function bundle(entry, define = {}) {
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'silent',
    define,
    build: {
      write: false,
      minify: false,
      lib: { entry: resolve(import.meta.dirname, entry), formats: ['iife'], name: 'bundled' },
    },
  });
  return output[0].code;
}

/** Opens each entry's page in Chromium, with the page code of `probe.js` as `bundled`, and collects what `visit` returns. */
export async function visitForms(entries, visit) {
  const app = await launch({ extension: null });
  try {
    // One address for all: a file's name must give nothing away.
    const page = await app.open('<p>', 'https://site.example/');
    await page.evaluate(await probeScript());
    const pages = entries.map((entry) => [entry, readFileSync(`${DATA}/forms/${entry.file}`, 'utf8')]);
    await page.evaluate(`void (window.visit = ${visit})`);
    // Writing the document anew keeps the window, so the probe and its languages are loaded only once. One call visits
    // all pages, since on a busy machine each call waits for several processes.
    const results = await page.evaluate(
      (all) =>
        JSON.parse(all).map(([entry, html]) => {
          document.open();
          document.write(html.replace(/^\ufeff/, ''));
          document.close();
          return window.visit(entry);
        }),
      JSON.stringify(pages),
    );
    return entries.map((entry, index) => ({ ...entry, result: results[index] }));
  } finally {
    await app.close();
  }
}

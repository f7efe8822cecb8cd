import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { defineConfig } from 'wxt';
import { buildIndex } from './lib/rules/language/choose';
import { readDictionaries } from './scripts/dictionaries.js';
import { languageConstants, readLanguages } from './scripts/languages.js';

const EVERY_SITE = ['<all_urls>'];

const BUNDLED = [
  'preact',
  'webextension-polyfill',
  'valibot',
  '@floating-ui/dom',
  '@eslint-community/regexpp',
  'papaparse',
  'json5',
  'tldts',
  'uqr',
  'tldts-core',
  // The packages of zxcvbn-ts share one licence, and only this one carries its text.
  '@zxcvbn-ts/language-en',
  '@zxcvbn-ts/language-common',
  'fastest-levenshtein',
];

/** The credits for the data, then the licence of each library that is bundled. The package of wxt has no licence file. */
function credits(root: string): string {
  const read = (...path: string[]): string => readFileSync(resolve(root, ...path), 'utf8');
  const licences = BUNDLED.map((name) => {
    const files = readdirSync(resolve(root, 'node_modules', name)).filter((entry) => /^(LICENSE|NOTICE)/.test(entry));
    return `## ${name}\n\n${files.map((file) => read('node_modules', name, file)).join('\n\n')}\n`;
  });
  return [read('CREDITS.md'), ...licences].join('\n');
}

/** wxt wraps each script in a logger, which would be a fifth of what every page pays for the sentinel. */
const bareScripts: Plugin = {
  name: 'bare-scripts',
  transform: {
    filter: { id: /unlisted-script-entrypoint\?/ },
    handler: (_, id) => `import script from ${JSON.stringify(id.split('?')[1])};\nexport default script.main();`,
  },
};

interface ModuleGraph {
  getModuleInfo(id: string): { importers: string[] } | null;
}

/** Whether the popup loads a module as it opens. */
function opensWithPopup(id: string, graph: ModuleGraph): boolean {
  const importers = new Set([id]);
  for (const module of importers)
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) importers.add(importer);
  return [...importers].some((module) => module.includes('entrypoints/popup/'));
}

export default defineConfig({
  imports: false,
  manifestVersion: 3,
  manifest: ({ browser, command }) => ({
    name: 'Wordroll',
    description: '__MSG_description__',
    default_locale: 'en',
    permissions: [
      'storage',
      'contextMenus',
      'activeTab',
      'scripting',
      'alarms',
      ...(browser === 'firefox' ? [] : ['offscreen']),
    ],
    optional_permissions: ['clipboardWrite'],
    host_permissions: EVERY_SITE,
    // The sentinel is named by hand: as a wxt content script it would carry 13 KB of runtime into every page.
    content_scripts: [
      {
        js: ['sentinel.js'],
        matches: EVERY_SITE,
        // With host access withheld, a script that runs any earlier makes Chrome ask to reload the page, form and all.
        run_at: 'document_end',
        all_frames: true,
        match_about_blank: true,
        match_origin_as_fallback: true,
      },
    ],
    // `npm run dev` loads scripts and styles from its own server, under wxt's policy.
    ...(command === 'build' && {
      content_security_policy: { extension_pages: "default-src 'self'; object-src 'none'" },
    }),
    commands: { 'fill-passphrase': { suggested_key: { default: 'Alt+Shift+D' }, description: '__MSG_menuFill__' } },
    ...(browser === 'firefox'
      ? {
          action: { default_area: 'navbar' },
          browser_specific_settings: {
            gecko: {
              id: '{7c0f4b1e-5d3a-4e8b-9a26-3f1d8c6b2e57}',
              strict_min_version: '140.0',
              data_collection_permissions: { required: ['none'] },
            },
          },
        }
      : { minimum_chrome_version: '127' }),
  }),
  vite: () => ({
    plugins: [bareScripts],
    define: languageConstants(),
    build: {
      target: ['chrome127', 'firefox140'],
      modulePreload: { polyfill: false },
      // A long constant is otherwise copied to each of its uses.
      rollupOptions: { optimization: { inlineConst: false } },
    },
  }),
  zip: { excludeSources: ['tests/**', 'docs/**/*.png', '*.tgz'] },
  hooks: {
    'vite:build:extendConfig': (entrypoints, config) => {
      const names = entrypoints.map(({ name }) => name);
      if (names.includes('content-script'))
        config.resolve = {
          alias: { 'webextension-polyfill': resolve(import.meta.dirname, 'lib/page/global-browser.ts') },
        };
      // Each file is a round trip to the browser's process before the popup can show, so what it shares with other pages goes into one.
      const name = (id: string, graph: ModuleGraph): string | null =>
        !id.endsWith('.css') && opensWithPopup(id, graph) ? 'shared' : null;
      const codeSplitting = { groups: [{ name, debugName: 'shared', minShareCount: 2 }] };
      if (names.includes('popup')) Object.assign(config.build?.rollupOptions?.output ?? {}, { codeSplitting });
    },
    'build:publicAssets': ({ config }, files) => {
      const lists = readdirSync(resolve(config.root, 'wordlists')).filter((name) => name.endsWith('.txt'));
      for (const name of lists)
        files.push({ absoluteSrc: resolve(config.root, 'wordlists', name), relativeDest: `wordlists/${name}` });
      const languages = readLanguages();
      for (const [name, content] of Object.entries({ ...languages, index: buildIndex(languages) }))
        files.push({ contents: JSON.stringify(content), relativeDest: `languages/${name}.json` });
      // As data, not code: the stores' linters refuse to read very large scripts.
      files.push({ contents: JSON.stringify(readDictionaries()), relativeDest: 'check-dictionaries.json' });
      const polyfill = resolve(config.root, 'node_modules/webextension-polyfill/dist/browser-polyfill.min.js');
      files.push({ absoluteSrc: polyfill, relativeDest: 'browser-polyfill.js' });
      files.push({ contents: credits(config.root), relativeDest: 'CREDITS.txt' });
      files.push({ absoluteSrc: resolve(config.root, 'LICENSE'), relativeDest: 'LICENSE' });
    },
  },
});

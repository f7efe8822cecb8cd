import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'wxt';

const EVERY_SITE = ['<all_urls>'];

export default defineConfig({
  imports: false,
  manifestVersion: 3,
  manifest: ({ browser }) => ({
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
        run_at: 'document_start',
        all_frames: true,
        match_about_blank: true,
        match_origin_as_fallback: true,
      },
    ],
    content_security_policy: { extension_pages: "default-src 'self'; object-src 'none'" },
    commands: { 'fill-passphrase': { suggested_key: { default: 'Alt+Shift+D' }, description: '__MSG_menuFill__' } },
    ...(browser === 'firefox'
      ? {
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
  vite: () => ({ build: { modulePreload: { polyfill: false } } }),
  hooks: {
    'build:publicAssets': ({ config }, files) => {
      const lists = readdirSync(resolve(config.root, 'wordlists')).filter((name) => name.endsWith('.txt'));
      for (const path of ['LICENSE', 'CREDITS.md', ...lists.map((name) => `wordlists/${name}`)]) {
        files.push({ absoluteSrc: resolve(config.root, path), relativeDest: path });
      }
    },
  },
});

import type { Browser } from 'webextension-polyfill';

/** In the content script, the build puts this in the place of the polyfill, which is injected only where it is needed. */
export default (globalThis as unknown as { browser: Browser }).browser;

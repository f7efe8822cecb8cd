import { onTestFinished } from 'vitest';
import { launch } from '../support/chromium.js';

/** A tab in a browser of its own, so that no test gains from what Wordroll has learnt in another. */
export async function newUser() {
  const app = await launch({ routed: false });
  onTestFinished(() => app.close());
  return { app, page: await app.context.newPage() };
}

/** Clicks a button, and waits for the page that the server answers with. */
export async function submit(page, button) {
  await Promise.all([page.waitForEvent('load'), page.click(button)]);
}

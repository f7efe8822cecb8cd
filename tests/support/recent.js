import { readFileSync } from 'node:fs';
import { findFate } from '../../lib/extension/record/record';

export const faultPage = (name) => readFileSync(new URL(`../page/pages/${name}.html`, import.meta.url), 'utf8');

/** Recent's records, newest first, each with what has become of it. */
export async function recordsOf(app) {
  const { recent = [] } = await app.stored('session');
  return recent.map((record) => ({ ...record, fate: findFate(record) }));
}

export async function fatesOf(app, origin = undefined) {
  return (await recordsOf(app)).flatMap((record) => (origin && record.origin !== origin ? [] : record.fate));
}

/** The popup over a page, on its Recent tab. */
export async function openRecent(app, page) {
  const popup = await app.popup(page);
  await popup.getByRole('tab', { name: 'Recent' }).click();
  await popup.locator('#recent .results').waitFor();
  return { popup, rows: popup.locator('#recent li') };
}

/** Serves one file for every address of a host, as the pages in tests/page/pages expect, and opens it. */
export async function openOn(app, html, origin = 'https://shop.example') {
  const page = await app.context.newPage();
  await page.route(/^https?:/, (route) => route.fulfill({ body: html, contentType: 'text/html; charset=utf-8' }));
  await page.goto(`${origin}/`);
  return page;
}

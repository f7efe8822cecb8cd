import browser from 'webextension-polyfill';

/** A phrase on its way from the popup, which closes when a tab opens, to the practice page. It is in memory only. */
let waiting: { tab: Promise<number | undefined>; pieces: string[] } | undefined;

export function openPractice(pieces: string[]): void {
  waiting = { tab: browser.tabs.create({ url: '/practice.html' }).then(({ id }) => id), pieces };
}

/** Hands the phrase over once, to the tab that was opened for it. */
export async function takePractice(tabId: number | undefined): Promise<string[]> {
  if (!waiting || (await waiting.tab) !== tabId) return [];
  const { pieces } = waiting;
  waiting = undefined;
  return pieces;
}

import browser from 'webextension-polyfill';

/** Takes a phrase to a page of its own, from the card or from the popup, which closes when a tab opens. It is in memory only. */
export function handoverTo<Content>(url: string, nothing: Content) {
  let waiting: { tab: Promise<number | undefined>; content: Content } | undefined;
  return {
    open(content: Content): void {
      waiting = { tab: browser.tabs.create({ url }).then(({ id }) => id), content };
    },
    /** Hands the phrase over once, to the tab that was opened for it. */
    async take(tabId: number | undefined): Promise<Content> {
      const own = waiting;
      if (!own || (await own.tab) !== tabId) return nothing;
      if (waiting === own) waiting = undefined;
      return own.content;
    },
  };
}

import { pause, until } from './chromium.js';

/** The card's host, as a page sees it: a bare, empty element. */
export const HOST = 'div:empty:not([id], [class], [style])';

/**
 * Runs in the worker, or in one of Wordroll's pages. An offer is a short chain of messages: a wake, an injection, and two questions to the worker. This
 * sends longer chains of the same steps after it, through the same queues.
 */
export async function outlastOffers() {
  for (const { id: tabId } of await chrome.tabs.query({ url: '*://*/*' }))
    for (let round = 0; round < 3; round++) {
      const target = { tabId, allFrames: true };
      const frames = await chrome.scripting.executeScript({ target, func: () => 0 }).catch(() => []);
      for (const { frameId } of frames)
        await chrome.tabs.sendMessage(tabId, { type: 'describe' }, { frameId }).catch(() => null);
    }
}

/** The card of a page or frame, seen as a screen reader sees it and pressed with the real mouse. */
export async function cardOf(page, frame) {
  const session = await page.context().newCDPSession(frame ?? page);

  async function nodes() {
    const { nodes: all } = await session.send('Accessibility.getFullAXTree');
    const byId = new Map(all.map((node) => [node.nodeId, node]));
    const walk = (node) => (node ? [node, ...(node.childIds ?? []).flatMap((id) => walk(byId.get(id)))] : []);
    return walk(all.find(({ role, name }) => role?.value === 'dialog' && name?.value === 'Wordroll'));
  }
  const textOf = (list) =>
    list
      .filter(({ role }) => role?.value === 'StaticText')
      .map(({ name }) => name.value)
      .join('');
  const find = (role, name) =>
    until(
      async () => (await nodes()).find((node) => node.role?.value === role && node.name?.value.startsWith(name)),
      `${role} "${name}"`,
    );

  async function boxOf({ backendDOMNodeId: backendNodeId }) {
    const { quads } = await session.send('DOM.getContentQuads', { backendNodeId });
    const [left, top, , , right, bottom] = quads[0];
    return { left, top, right, bottom };
  }

  async function boxAtRest(node) {
    await session.send('DOM.scrollIntoViewIfNeeded', { backendNodeId: node.backendDOMNodeId });
    await (frame ?? page).evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    return boxOf(node);
  }

  const card = {
    session,
    text: async () => textOf(await nodes()),
    isOpen: async () => (await nodes()).length > 0,
    async opened() {
      await find('dialog', 'Wordroll');
      return card;
    },
    /** Waits until an offer that was on its way would have come. */
    async staysAway() {
      await page.context().serviceWorkers().at(-1).evaluate(outlastOffers);
      return !(await card.isOpen());
    },
    bits: async () => Number(/(\d+\.\d) bits/.exec(await card.text())?.[1]),
    async phrase() {
      const all = await nodes();
      return textOf(
        all.slice(
          all.findIndex(({ role }) => role?.value === 'paragraph'),
          all.findIndex(({ role, name }) => role?.value === 'StaticText' && name.value.startsWith('Strength')),
        ),
      );
    },
    buttons: async () => (await nodes()).filter(({ role }) => role?.value === 'button').map(({ name }) => name.value),
    focused: async () =>
      (await nodes()).find(({ properties }) => properties?.some(({ name }) => name === 'focused'))?.name.value,
    box: async () => boxOf(await find('dialog', 'Wordroll')),

    /** Opens the rules, and the form that corrects them. */
    async adjust() {
      await card.press('Details');
      await card.press('Adjust');
    },

    async press(name, role = 'button') {
      // A card that is redrawn meanwhile has new nodes, and the control is looked for again.
      const { left, top, right, bottom } = await until(
        async () => boxAtRest(await find(role, name)).catch(() => undefined),
        `${role} "${name}" at rest`,
      );
      const offset = frame ? await (await frame.frameElement()).boundingBox() : { x: 0, y: 0 };
      await page.mouse.click(offset.x + (left + right) / 2, offset.y + (top + bottom) / 2);
    },

    /** Presses Fill or Another, and waits until the card has been redrawn: a fill first waits for its record. */
    async fill(name = 'Fill') {
      await find('button', name);
      const before = await card.text();
      await card.press(name);
      await until(async () => (await card.text()) !== before, 'the card to change');
      // A click that comes just after the offer has changed is dropped, and a person then clicks again.
      if (!(await card.text()).includes('has just changed')) return;
      await pause(800);
      await card.press(name);
      await until(async () => (await card.buttons()).includes('Undo'), 'a fill');
    },
  };
  return card;
}

declare const chrome: {
  runtime?: { id?: string };
  dom?: { openOrClosedShadowRoot(host: HTMLElement): ShadowRoot | null };
};

/** An element's shadow root, even a closed one. */
export function findShadowRoot(host: Element): ShadowRoot | null | undefined {
  if (import.meta.env.FIREFOX) {
    // Firefox also hands out the roots of its own widgets, which cannot be read.
    const isWidget = host.matches('input, textarea, select, details, video, audio, marquee, use');
    return isWidget ? null : (host as { openOrClosedShadowRoot?: ShadowRoot }).openOrClosedShadowRoot;
  }
  // A script that an update has cut off may not ask.
  return host instanceof HTMLElement && chrome.runtime?.id ? chrome.dom?.openOrClosedShadowRoot(host) : host.shadowRoot;
}

export function focusedElement(onRoot?: (root: ShadowRoot) => void): Element | null {
  let element = document.activeElement;
  for (let root = element && findShadowRoot(element); root?.activeElement; root = findShadowRoot(element)) {
    onRoot?.(root);
    element = root.activeElement;
  }
  return element;
}

export function watchFocus(listener: (element: Element) => void, signal: AbortSignal): void {
  const listen = (target: EventTarget): void => target.addEventListener('focusin', report, { capture: true, signal });
  let last: Event | undefined;
  function report(event?: Event): void {
    if (event && (event === last || !event.isTrusted)) return;
    last = event;
    // Focus that moves within one shadow root is not reported outside it.
    const element = focusedElement(listen);
    if (element) listener(element);
  }
  listen(window);
  report();
}

import { t } from '../../extension/i18n';
import { isDistorted, isInTopLayer, measureCover, topLayerAround, topLayerIn } from './covers';

/** Nobody aims at a button that has been in sight for less than this. */
const UNCOVERED_MS = 200;
/** How long a card takes no press that was aimed before it moved, or before its phrase changed. */
const PUSHED_MS = 700;
/** How far a pointer may drift and still be where it was. */
const DRIFT = 20;
const NOTICE_MS = 5000;

export interface PressGuard {
  /** The card has just gone on top of everything. */
  raised(): void;
  pushed(from: DOMRect): void;
  /** What the card offers has changed through no act of the user's. */
  changed(): void;
  watchControls(): void;
}

function holds(box: DOMRect, { clientX: x, clientY: y }: MouseEvent): boolean {
  return x >= box.left && x < box.right && y >= box.top && y < box.bottom;
}

/**
 * Drops a press on a control that the user cannot have seen. It takes evidence to drop one: a card that has just
 * appeared, or is in a tab that draws nothing, has none against it.
 */
export function guardPresses(card: HTMLElement, field: Element | undefined, signal: AbortSignal): PressGuard {
  const options = { capture: true, signal };
  let beneath = new Set<Element>();
  let covers: Element[] = [];
  let covered = { boxes: [] as DOMRect[], at: -Infinity };
  let pointer = field?.matches(':hover') ? field.getBoundingClientRect() : undefined;
  let pushes: { from: DOMRect; pointer: DOMRect; at: number }[] = [];
  const openedAt = performance.now();
  let changedAt = -Infinity;
  /** Why the press under way is dropped, if it is. */
  let dropped: 'pressIgnored' | 'pressOutdated' | undefined;
  let frame = 0;
  let noticeTimer: ReturnType<typeof setTimeout> | undefined;

  // Chromium alone says what is really drawn, some 100 ms late.
  const obscured = new WeakSet<Element>();
  const observer = new IntersectionObserver(
    (entries) => {
      for (const entry of entries) {
        const isObscured = entry.isIntersecting && (entry as { isVisible?: boolean }).isVisible === false;
        obscured[isObscured ? 'add' : 'delete'](entry.target);
      }
    },
    { trackVisibility: true, delay: 100 } as IntersectionObserverInit,
  );
  signal.addEventListener('abort', () => observer.disconnect());

  function watchControls(): void {
    for (const control of card.querySelectorAll('button, input, select, label')) observer.observe(control);
  }

  /** Covers are followed while they last, since the page hears of a press first and can take them away. */
  function trackCovers(): void {
    cancelAnimationFrame(frame);
    covers = covers.filter(isInTopLayer);
    if (covers.length === 0 || signal.aborted) return;
    covered = { boxes: covers.flatMap(measureCover), at: performance.now() };
    frame = requestAnimationFrame(trackCovers);
  }

  function findCovers(deep: boolean): Element[] {
    const layer = topLayerIn(document, deep);
    covers = [...new Set([...covers, ...layer])].filter((element) => !beneath.has(element));
    trackCovers();
    return layer;
  }

  function isBlind(press: PointerEvent): boolean {
    const isRecent = (at: number, ms: number): boolean => press.timeStamp - at < ms;
    const mayBeCovered = findCovers(true).length > 0 || window !== window.top;
    const hasKnownCover = isRecent(covered.at, UNCOVERED_MS);
    const control = (press.target as Element).closest('button, input, select, label');
    // The observer also objects to a colour filter, and to any popover's clear backdrop, so it has the last word only
    // on covers that cannot be measured from here.
    const isCovered = hasKnownCover
      ? covered.boxes.some((box) => holds(box, press))
      : mayBeCovered && control !== null && obscured.has(control);
    return (
      isCovered ||
      pushes.some((push) => isRecent(push.at, PUSHED_MS) && holds(push.pointer, press) && !holds(push.from, press)) ||
      isDistorted(card)
    );
  }

  function onPointerDown(press: PointerEvent): void {
    if (!press.isTrusted) return;
    dropped = isBlind(press) ? 'pressIgnored' : press.timeStamp - changedAt < PUSHED_MS ? 'pressOutdated' : undefined;
  }

  function dropIfBlind(event: MouseEvent): void {
    // A click by the keyboard has no count.
    if (!dropped || event.detail === 0) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onClick(event: MouseEvent): void {
    dropIfBlind(event);
    if (dropped && event.defaultPrevented) card.dataset.notice = t(dropped);
    else delete card.dataset.notice;
    clearTimeout(noticeTimer);
    noticeTimer = setTimeout(() => delete card.dataset.notice, NOTICE_MS);
    dropped = undefined;
  }

  function onPointerMove({ isTrusted, clientX, clientY }: PointerEvent): void {
    if (isTrusted) pointer = new DOMRect(clientX - DRIFT, clientY - DRIFT, 2 * DRIFT, 2 * DRIFT);
  }

  function onToggle({ isTrusted, target }: Event): void {
    if (!isTrusted || !(target instanceof Element)) return;
    // What is shown again goes on top.
    beneath.delete(target);
    queueMicrotask(() => findCovers(false));
  }

  card.addEventListener('pointerdown', onPointerDown, options);
  card.addEventListener('mousedown', dropIfBlind, options);
  card.addEventListener('click', onClick, options);
  card.addEventListener('pointerover', watchControls, options);
  card.addEventListener('pointerenter', () => findCovers(true), { signal });
  window.addEventListener('pointermove', onPointerMove, options);
  window.addEventListener('beforetoggle', onToggle, options);
  window.addEventListener('toggle', () => findCovers(false), options);

  return {
    watchControls,
    raised() {
      beneath = new Set(topLayerAround(card));
      covers = [];
    },
    changed() {
      if (performance.now() - openedAt > UNCOVERED_MS) [changedAt, dropped] = [performance.now(), 'pressOutdated'];
    },
    pushed(from) {
      const at = performance.now();
      pushes = pushes.filter((push) => at - push.at < PUSHED_MS);
      if (pointer) pushes.push({ from, pointer, at });
    },
  };
}

import browser from 'webextension-polyfill';
import { askFrame, type ToFrame } from './messages';

export interface Frame {
  tabId: number;
  frameId: number;
}

export interface Glance {
  hasPassword: boolean;
  /** 2 where a control has the keyboard, 1 where one had it last, else 0. */
  focus: number;
}

/** Firefox and newer releases of Chrome have `browser` themselves, and their pages are spared the polyfill. */
export const CONTENT_SCRIPTS = [...('browser' in globalThis ? [] : ['/browser-polyfill.js']), '/content-script.js'];

export async function inject({ tabId, frameId }: Frame): Promise<void> {
  await browser.scripting.executeScript({
    target: { tabId, frameIds: [frameId] },
    files: CONTENT_SCRIPTS,
    injectImmediately: true,
  });
}

/** Asks a frame's content script, which is injected first if it is not there. */
export async function callFrame<Type extends 'describe' | 'describeBox' | 'fillFocused'>(
  frame: Frame,
  type: Type,
  body: ToFrame[Type][0],
): Promise<ToFrame[Type][1]> {
  // A frame with only the sentinel in it has no listener, and one with an orphaned script gives no answer.
  const answer = await askFrame(frame, type, body).catch(() => undefined);
  if (answer !== undefined) return answer;
  await inject(frame);
  return askFrame(frame, type, body);
}

/** A look at every frame within reach that leaves nothing behind, the focused frame first. Rejects on a closed page. */
export async function survey(tabId: number): Promise<(Frame & Glance)[]> {
  const results = await browser.scripting.executeScript({
    target: { tabId, allFrames: true },
    files: ['/glance.js'],
    injectImmediately: true,
  });
  return results
    .flatMap(({ frameId, result }) => (result ? { tabId, frameId, ...(result as Glance) } : []))
    .sort((a, b) => b.focus - a.focus || a.frameId - b.frameId);
}

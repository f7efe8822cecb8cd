import browser, { type Tabs } from 'webextension-polyfill';
import { hostOf, originOf } from '../../extension/addresses';
import { callFrame, type Frame, survey } from '../../extension/frames';
import { loadHostSources } from '../../extension/host-sources';
import type { RecentEntry, Whereabouts } from '../../extension/recent-entries';
import { lessonsAt, loadMemory } from '../../extension/storage/session/attempts';
import { loadVisit, type Occasion } from '../../extension/storage/session/visits';
import type { Sources } from '../../rules/sources';

/** What the popup knows of the tab under it. `origin` is that of its password field's frame, or else of its page. */
export interface ActiveTab extends Whereabouts {
  /** `closed`: extensions cannot run here. `withheld`: they can, but not unasked, so there is no offer. */
  access: 'open' | 'withheld' | 'closed';
  host: string;
  /** `sources.page` is there if the field is for a new password. */
  sources: Sources;
  /** The site has accepted a password, and what its refusals taught can be kept. */
  mayKeep?: boolean;
  /** The frame with a password field. */
  frame?: Frame;
  /** What was set when the popup was last open on this site. */
  occasion?: Occasion;
}

/** A phrase of one site is never filled into another, which might be posing as it. */
export function mayFill(tab: ActiveTab, { origin }: RecentEntry): boolean {
  return tab.frame !== undefined && [tab.origin, ''].includes(origin);
}

/** How long the phrases wait for a page to answer at all, and then for the rules of a field that it has. */
const PATIENCE_MS = { page: 250, field: 1500 };

/** A fill that has failed opens the popup in a window of its own, and names the tab that wants a password. */
export const ASKING_TAB = new URLSearchParams(location.search).get('tab');

export async function findActiveTab(): Promise<Tabs.Tab | undefined> {
  if (ASKING_TAB) return browser.tabs.get(Number(ASKING_TAB)).catch(() => undefined);
  return (await browser.tabs.query({ active: true, currentWindow: true }))[0];
}

/** A page that is slow to answer is reported twice: first as one without rules. */
export async function inspectTab(tab: Tabs.Tab | undefined, report: (tab: ActiveTab) => void): Promise<void> {
  const [tabId, pageOrigin] = [tab?.id ?? -1, originOf(tab?.url)];
  const blank = loadVisit(tabId).then(
    (visit): ActiveTab => ({
      ...{ access: 'open', origin: '', host: '', sources: {}, tabId, pageOrigin, incognito: tab?.incognito ?? false },
      occasion: visit?.pageOrigin === pageOrigin ? visit : undefined,
    }),
  );
  let timer: ReturnType<typeof setTimeout> | undefined;
  const allow = (ms: number): void => {
    clearTimeout(timer);
    timer = setTimeout(async () => report(await blank), ms);
  };
  allow(PATIENCE_MS.page);
  const found = await inspect(tab ?? {}, () => allow(PATIENCE_MS.field));
  clearTimeout(timer);
  report({ ...(await blank), access: 'closed', ...found });
}

async function inspect(
  { id, url, incognito = false }: Partial<Tabs.Tab>,
  onField: () => void,
): Promise<Partial<ActiveTab> | undefined> {
  const address = URL.parse(url ?? '');
  if (!address || id === undefined) return undefined;
  const host = hostOf(url);
  const [frames, granted, sources, memory] = await Promise.all([
    survey(id).catch(() => []),
    browser.permissions.contains({ origins: [`${address.protocol}//${address.hostname}/*`] }).catch(() => true),
    loadHostSources(host),
    loadMemory(),
  ]);
  if (frames.length === 0) return undefined;

  const access = granted ? 'open' : 'withheld';
  const at = (origin: string, frame?: Frame): Partial<ActiveTab> => ({
    ...{ access, origin, frame, host: hostOf(origin) },
    mayKeep: lessonsAt(memory, { origin, incognito }).keepable !== undefined,
  });
  let login: Partial<ActiveTab> | undefined;
  for (const frame of frames.filter(({ hasPassword }) => hasPassword)) {
    onField();
    const field = await callFrame(frame, 'describe').catch(() => null);
    if (field?.sources) return { ...at(field.origin, frame), sources: field.sources };
    login ??= field ? at(field.origin, frame) : undefined;
  }
  const { rules } = lessonsAt(memory, { origin: originOf(url), incognito });
  return { ...(login ?? at(originOf(url))), host, sources: { ...sources, learnt: { rules, notices: [] } } };
}

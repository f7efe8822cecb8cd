import browser, { type Tabs } from 'webextension-polyfill';
import { hostOf, originOf } from '../../extension/addresses';
import { callFrame, type Frame, survey } from '../../extension/frames';
import { loadHostSources } from '../../extension/host-sources';
import { lessonsAt, loadMemory } from '../../extension/storage/attempts';
import type { Sources } from '../../rules/sources';

/** What the popup knows of the tab under it. */
export interface ActiveTab {
  /** `closed`: extensions cannot run here. `withheld`: they can, but not unasked, so there is no offer. */
  access: 'open' | 'withheld' | 'closed';
  origin: string;
  host: string;
  incognito: boolean;
  sources: Sources;
  /** The site has accepted a password, and what its refusals taught can be kept. */
  mayKeep?: boolean;
  /** The frame with a field for a new password. */
  frame?: Frame;
}

/** How long the phrases wait for a page to answer at all, and then for the rules of a field that it has. */
const PATIENCE_MS = { page: 250, field: 1500 };

export async function findActiveTab(): Promise<Tabs.Tab | undefined> {
  // In a window of its own, the popup is told which tab it is for.
  const named = new URLSearchParams(location.search).get('tab');
  if (named) return browser.tabs.get(Number(named)).catch(() => undefined);
  return (await browser.tabs.query({ active: true, currentWindow: true }))[0];
}

/** A page that is slow to answer is reported twice: first as one without rules. */
export async function inspectTab(tab: Tabs.Tab | undefined, report: (tab: ActiveTab) => void): Promise<void> {
  const blank: ActiveTab = {
    access: 'open',
    origin: '',
    host: '',
    incognito: tab?.incognito ?? false,
    sources: {},
  };
  let timer: ReturnType<typeof setTimeout> | undefined;
  const allow = (ms: number): void => {
    clearTimeout(timer);
    timer = setTimeout(report, ms, blank);
  };
  allow(PATIENCE_MS.page);
  const found = await inspect(tab ?? {}, () => allow(PATIENCE_MS.field));
  clearTimeout(timer);
  report({ ...blank, access: 'closed', ...found });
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

  const origin = originOf(url);
  const { rules, keepable } = lessonsAt(memory, { origin, incognito });
  const page = { access: granted ? 'open' : 'withheld', origin, mayKeep: keepable !== undefined } as const;
  for (const frame of frames.filter(({ hasPassword }) => hasPassword)) {
    onField();
    const field = await callFrame(frame, 'describe').catch(() => null);
    if (field) return { ...page, ...field, frame };
  }
  return { ...page, host, sources: { ...sources, learnt: { rules, notices: [] } } };
}

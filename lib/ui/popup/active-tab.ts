import browser, { type Tabs } from 'webextension-polyfill';
import { NO_SITE, parseHost, parseOrigin } from '../../extension/addresses';
import { callFrame, type Frame, survey } from '../../extension/frames';
import { loadHostSources } from '../../extension/host-sources';
import type { Destination } from '../../extension/messages';
import type { Place } from '../../extension/record/record';
import { lessonsAt, settledLessons } from '../../extension/storage/session/recent';
import { type Choices, loadVisit } from '../../extension/storage/session/visits';
import type { Purpose } from '../../generator/recipe';
import { statedRules } from '../../rules/refusal/lessons';
import type { Sources } from '../../rules/sources';

/** Where a phrase is filled. */
export interface Target extends Frame {
  into: Destination;
  origin: string;
}

/** What the popup knows of the tab under it. `origin` is that of its password field's frame, or else of its page. */
export interface ActiveTab extends Place {
  /** `closed`: extensions cannot run here. `withheld`: they can, but not unasked, so there is no offer. */
  access: 'open' | 'withheld' | 'closed';
  host: string;
  /** `sources.page` is there if there is a `form`. */
  sources: Sources;
  /** The site has accepted a password, and what its refusals taught can be kept. */
  mayKeep?: boolean;
  /** Where a fresh phrase goes: the frame with a field for a new password. */
  form?: Target;
  /** Where a phrase from Recent goes: the frame that has the cursor, or else the first with a password field. */
  cursor?: Target;
  /** The frame with the control that has the cursor. */
  focused?: Frame;
  /** What the form asks for. */
  purpose?: Purpose;
  /** What was set when the popup was last open on this site. */
  choices?: Choices;
  /** Looks at the tab again, once its rules have changed. */
  refresh(): void;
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
  const [tabId, pageOrigin] = [tab?.id ?? -1, parseOrigin(tab?.url)];
  const blank = loadVisit(tabId).then((visit): ActiveTab => {
    const choices = visit?.pageOrigin === pageOrigin ? visit : undefined;
    const place = { origin: NO_SITE, pageOrigin, tabId, incognito: tab?.incognito ?? false };
    return { ...place, access: 'open', host: '', sources: {}, choices, refresh };
  });
  async function refresh(onField = (): void => undefined): Promise<void> {
    const found = await inspect(tab ?? {}, onField);
    clearTimeout(timer);
    report({ ...(await blank), access: 'closed', ...found });
  }
  let timer: ReturnType<typeof setTimeout> | undefined;
  const allow = (ms: number): void => {
    clearTimeout(timer);
    timer = setTimeout(async () => report(await blank), ms);
  };
  allow(PATIENCE_MS.page);
  await refresh(() => allow(PATIENCE_MS.field));
}

async function inspect(
  { id, url, incognito = false }: Partial<Tabs.Tab>,
  onField: () => void,
): Promise<Partial<ActiveTab> | undefined> {
  const address = URL.parse(url ?? '');
  if (!address || id === undefined) return undefined;
  const host = parseHost(url);
  const [frames, granted, sources, memory] = await Promise.all([
    survey(id).catch(() => []),
    browser.permissions.contains({ origins: [`${address.protocol}//${address.hostname}/*`] }).catch(() => true),
    loadHostSources(host, incognito),
    settledLessons(),
  ]);
  if (frames.length === 0) return undefined;

  let cursor: Target | undefined;
  const at = (origin: string): Partial<ActiveTab> => ({
    access: granted ? 'open' : 'withheld',
    origin,
    cursor,
    host: parseHost(origin) || host,
    focused: frames.find(({ focus }) => focus > 0),
    mayKeep: lessonsAt(memory, { origin, incognito }).keepable !== undefined,
  });
  for (const { tabId, frameId } of frames.filter(({ hasPassword }) => hasPassword)) {
    onField();
    const field = await callFrame({ tabId, frameId }, 'describe', {}).catch(() => null);
    if (!field) continue;
    const target = { tabId, frameId, origin: field.origin };
    cursor ??= { ...target, into: 'cursor' };
    if (field.sources)
      return { ...at(field.origin), form: { ...target, into: 'form' }, sources: field.sources, purpose: field.purpose };
  }
  const rules = statedRules(lessonsAt(memory, { origin: parseOrigin(url), incognito }));
  return { ...at(cursor?.origin ?? parseOrigin(url)), host, sources: { ...sources, learnt: { rules, notices: [] } } };
}

import browser from 'webextension-polyfill';
import { knownRulesFor } from '../rules/known-sites';
import { NO_RULES, type Policy } from '../rules/rule';
import { sitePolicy } from '../rules/sources';
import { callFrame, type Frame, survey } from './frames';

import { hostOf, loadSites } from './sites';

/** What the popup knows of the tab under it. */
export interface ActiveTab {
  /** `closed`: extensions cannot run here. `withheld`: they can, but not unasked, so there is no offer. */
  access: 'open' | 'withheld' | 'closed';
  origin: string;
  host: string;
  incognito: boolean;
  policy: Policy;
  /** The frame with a field for a new password. */
  frame?: Frame;
}

export const NO_TAB: ActiveTab = { access: 'open', origin: '', host: '', incognito: false, policy: NO_RULES };

export async function inspectActiveTab(): Promise<ActiveTab> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  const incognito = tab?.incognito ?? false;
  const address = URL.parse(tab?.url ?? '');
  if (!address || tab?.id === undefined) return { ...NO_TAB, access: 'closed', incognito };

  const [frames, granted, sites] = await Promise.all([
    survey(tab.id).catch(() => []),
    browser.permissions.contains({ origins: [`${address.protocol}//${address.hostname}/*`] }).catch(() => true),
    loadSites(),
  ]);
  if (frames.length === 0) return { ...NO_TAB, access: 'closed', incognito };

  const page = {
    access: granted ? 'open' : 'withheld',
    origin: `${address.protocol}//${address.host}`,
    incognito,
  } as const;
  for (const frame of frames.filter(({ hasPassword }) => hasPassword)) {
    const field = await callFrame(frame, 'describe').catch(() => null);
    if (field) return { ...page, ...field, frame };
  }
  const host = hostOf(tab.url);
  return { ...page, host, policy: sitePolicy({ knownRules: knownRulesFor(host), adjustment: sites.get(host) }) };
}

import { useLayoutEffect, useState } from 'preact/hooks';
import type { Preferences } from '../../extension/storage/schemas';
import { type Choices, saveVisit } from '../../extension/storage/session/visits';
import type { ActiveTab } from './active-tab';

export interface Visit extends Choices {
  /** The defaults, with the settings of this visit laid over them. */
  preferences: Preferences;
  differs: boolean;
  set(changes: Partial<Choices>): void;
  change(settings: Partial<Preferences>): void;
}

const UNTOUCHED: Choices = { settings: {} };

function unlike(defaults: Preferences, settings: Partial<Preferences>): Partial<Preferences> {
  const differs = ([key, value]: [string, unknown]): boolean =>
    String(value) !== String(defaults[key as keyof Preferences]);
  return Object.fromEntries(Object.entries(settings).filter(differs));
}

/** What is set in the popup lasts for the visit to this site, and changes no default. */
export function useVisit(tab: ActiveTab, defaults: Preferences): Visit {
  const [choices, setChoices] = useState(tab.choices ?? UNTOUCHED);
  const { tabId, pageOrigin, incognito } = tab;
  // Pasted rules bind the form that the popup is over, even if they were pasted before it was there.
  const origin = tab.sources.page ? tab.origin : '';
  useLayoutEffect(() => {
    if (choices !== UNTOUCHED) void saveVisit(choices, { origin, pageOrigin, tabId, incognito });
  }, [choices, origin, pageOrigin, tabId, incognito]);

  return {
    ...choices,
    preferences: { ...defaults, ...choices.settings },
    differs: Object.keys(unlike(defaults, choices.settings)).length > 0,
    set: (changes) => setChoices((now) => ({ ...now, ...changes })),
    change: (changes) => setChoices((now) => ({ ...now, settings: unlike(defaults, { ...now.settings, ...changes }) })),
  };
}

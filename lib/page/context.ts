import { askWorker, type Site } from '../extension/messages';
import type { Preferences } from '../extension/schemas';
import { DEFAULT_LIST, type WordList } from '../generator/wordlist';
import type { Policy } from '../rules/rule';
import { sitePolicy } from '../rules/sources';
import { pageRules } from './field-rules';
import type { Group } from './fields';

/** What a frame needs from the worker. */
export interface Context {
  preferences: Preferences;
  site: Site;
}

export interface Lists {
  list: WordList;
  fallback: WordList;
}

const lists = new Map<string, Promise<WordList>>();

export function loadContext(): Promise<Context> {
  return askWorker('context', {});
}

export async function loadLists({ preferences }: Context): Promise<Lists> {
  const [list, fallback] = await Promise.all([loadList(preferences.list), loadList(DEFAULT_LIST)]);
  return { list, fallback };
}

function loadList(id: string): Promise<WordList> {
  const list = lists.get(id) ?? askWorker('wordList', { id });
  lists.set(id, list);
  list.catch(() => lists.delete(id));
  return list;
}

/** Drops the lists that storage keys name, since an import or a removal has changed them. */
export function forgetLists(keys: string[]): void {
  for (const id of lists.keys()) if (keys.some((key) => key.endsWith(id))) lists.delete(id);
}

export function policyFor(group: Group, { site }: Context): Policy {
  return sitePolicy({ ...pageRules(group), knownRules: site.knownRules, adjustment: site.settings });
}

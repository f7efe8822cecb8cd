import { knownRulesFor } from '../rules/read/known-sites';
import { readPasswordRules } from '../rules/read/password-rules';
import type { Sources } from '../rules/sources';
import { loadSites } from './storage/sites';

/** The sources of rules that go by a site's name, whatever its page says. */
export async function loadHostSources(host: string, incognito: boolean): Promise<Sources> {
  const sites = await loadSites(incognito);
  return { knownSite: readPasswordRules(knownRulesFor(host), 'site'), adjustment: sites.get(host) };
}

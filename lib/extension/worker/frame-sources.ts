import { floorOf } from '../../generator/plan';
import { type Limits, limitsOf } from '../../rules/limits';
import sites from '../../rules/read/known-sites.json';
import { readPasswordRules } from '../../rules/read/password-rules';
import { readStatement, type Statement, sampleOf } from '../../rules/read/statement';
import { nextGuess } from '../../rules/refusal/ladder';
import { type Sources, sitePolicy } from '../../rules/sources';
import { hostOf } from '../addresses';
import { loadHostSources } from '../host-sources';
import { loadLanguages } from '../load-languages';
import type { Whereabouts } from '../recent-entries';
import { loadPreferences } from '../storage/preferences';
import { lessonsAt, settledMemory } from '../storage/session/attempts';
import { loadVisit, pastedPolicy } from '../storage/session/visits';

let knownSites: Limits[] | undefined;

/** Every source of rules for a field: its page, its host, the rules pasted over it, and what its origin's refusals have taught. */
export async function sourcesFor(statement: Statement, place: Whereabouts): Promise<Sources> {
  const [languages, ofHost, memory, visit] = await Promise.all([
    loadLanguages(sampleOf(statement)),
    loadHostSources(hostOf(place.origin)),
    settledMemory(),
    loadVisit(place.tabId),
  ]);
  const { rules, tries } = lessonsAt(memory, place);
  const pasted = visit?.origin === place.origin ? pastedPolicy(visit) : undefined;
  const sources = { page: readStatement(statement, languages), ...ofHost, pasted, learnt: { rules, notices: [] } };
  if (tries.length === 0) return sources;
  const preferences = await loadPreferences();
  knownSites ??= Object.values(sites).map((text) => limitsOf(readPasswordRules(text, 'site').rules));
  return {
    ...sources,
    guessed: nextGuess(
      sitePolicy(sources).rules,
      tries,
      knownSites,
      floorOf({ recipe: preferences, floor: preferences.floor }),
    ),
  };
}

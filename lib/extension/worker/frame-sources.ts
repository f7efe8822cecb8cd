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
import { lessonsAt, type Place, settledMemory } from '../storage/attempts';
import { loadPreferences } from '../storage/preferences';

let knownSites: Limits[] | undefined;

/** Every source of rules for a field: its page, its host, and what its origin's refusals have taught. */
export async function sourcesFor(statement: Statement, place: Place): Promise<Sources> {
  const [languages, ofHost, memory] = await Promise.all([
    loadLanguages(sampleOf(statement)),
    loadHostSources(hostOf(place.origin)),
    settledMemory(),
  ]);
  const { rules, tries } = lessonsAt(memory, place);
  const sources = { page: readStatement(statement, languages), ...ofHost, learnt: { rules, notices: [] } };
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

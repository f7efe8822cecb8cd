import { findFloor } from '../../generator/plan';
import type { Sample } from '../../rules/language/choose';
import { compileFormWords } from '../../rules/language/form-patterns';
import { foldRules, type Limits } from '../../rules/limits';
import sites from '../../rules/read/known-sites.json';
import { readPasswordRules } from '../../rules/read/password-rules';
import { readStatement, type Statement, sampleStatement, withSubjectsSwapped } from '../../rules/read/statement';
import { guess } from '../../rules/refusal/ladder';
import { statedRules } from '../../rules/refusal/lessons';
import { type Sources, sitePolicy } from '../../rules/sources';
import { parseHost } from '../addresses';
import { loadHostSources } from '../host-sources';
import { loadLanguages } from '../load-languages';
import type { Context } from '../messages';
import type { Place } from '../record/record';
import { findLastFill, viewLastExits, viewLastFill } from '../record/views';
import { loadPreferences } from '../storage/preferences';
import { lessonsAt, settledLessons, settledMemory } from '../storage/session/recent';
import { loadVisit, pastedFor } from '../storage/session/visits';
import { loadSites } from '../storage/sites';

let knownSites: Limits[] | undefined;

function readKnownSites(): Limits[] {
  knownSites ??= Object.values(sites).map((text) => foldRules(readPasswordRules(text, 'site').rules));
  return knownSites;
}

export async function loadContext(sample: Sample, place: Place): Promise<Context> {
  const host = parseHost(place.origin);
  const [preferences, sites, languages, { recent }] = await Promise.all([
    loadPreferences(),
    loadSites(place.incognito),
    loadLanguages(sample),
    settledMemory(),
  ]);
  const last = findLastFill(recent, place, Date.now());
  return {
    ...viewLastExits(recent, place, Date.now()),
    lastFill: last && viewLastFill(last),
    site: { origin: place.origin, host, settings: sites.get(host) ?? {} },
    formWords: compileFormWords(languages),
    preferences,
  };
}

/** Every source of rules for a field: its page, its host, the rules pasted for it, and what its origin's answers have taught. */
export async function sourcesFor(statement: Statement, place: Place): Promise<Sources> {
  const [languages, ofHost, memory, visit] = await Promise.all([
    loadLanguages(sampleStatement(statement)),
    loadHostSources(parseHost(place.origin), place.incognito),
    settledLessons(),
    loadVisit(place.tabId),
  ]);
  // What is known of a site's passwords says nothing of its other fields.
  if (statement.subject === 'text') return { page: readStatement(statement, languages.map(withSubjectsSwapped)) };
  // A router's rules for its own password are not those for its network's key.
  const isForNetwork = statement.subject === 'password';
  const lessons = { setbacks: lessonsAt(memory, place).setbacks.filter((one) => !!one.isForNetwork === isForNetwork) };
  const learnt = { rules: statedRules(lessons), notices: [] };
  const sources = {
    page: readStatement(statement, languages),
    ...ofHost,
    ...(isForNetwork && { knownSite: undefined }),
    pasted: pastedFor(visit, place),
    learnt,
  };
  if (lessons.setbacks.length === 0) return sources;
  const recipe = await loadPreferences();
  const floor = findFloor({ recipe, floor: recipe.floor });
  const { next, shorter } = guess(sitePolicy(sources).rules, lessons.setbacks, readKnownSites, floor);
  return { ...sources, guessed: next, shorter };
}

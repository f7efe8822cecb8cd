import { type Constraint, distinct, type Origin, type Rule } from './rule';

/** Why some of a source's rules are not followed. */
export type Omission = 'malformed' | 'tooLong' | 'tooSlow' | 'tooWeak' | 'notMet' | 'outdated';

/** Something that the user should know about how the rules were read. */
export type Notice =
  | { kind: Omission; origin: Origin }
  | { kind: 'overruled'; rule: Rule; by: Rule[] }
  /** A sentence that looks like a rule and was not understood. */
  | { kind: 'unread'; origin: Origin; sentence: string }
  /** A sentence that was set aside, because it would weaken the password and nothing else bears it out. */
  | { kind: 'unconfirmed'; origin: Origin; sentence: string };

/** What the site takes. Every source of rules yields one, and so does ranking them. */
export interface Policy {
  rules: Rule[];
  notices: Notice[];
  /** The rules that the user has dismissed, kept so that they can be brought back. */
  dismissed?: Rule[];
  /** The second witness that lets the page's words take a password below the floor. */
  confirmedBy?: 'inputmode' | 'refusal' | 'user';
}

export const NO_RULES: Policy = { rules: [], notices: [] };

export function makePolicy(origin: Origin, constraints: Constraint[]): Policy {
  return { rules: constraints.map((constraint) => ({ ...constraint, origin })), notices: [] };
}

export function skipped(kind: Omission, origin: Origin): Policy {
  return { rules: [], notices: [{ kind, origin }] };
}

export function withoutRules(policy: Policy, goes: (rule: Rule) => boolean): Policy {
  return { ...policy, rules: policy.rules.filter((rule) => !goes(rule)) };
}

/** The sentences that were not understood, or those that were set aside. */
export function listSentences({ notices }: Policy, kind: 'unread' | 'unconfirmed'): string[] {
  return distinct(notices.flatMap((notice) => ('sentence' in notice && notice.kind === kind ? notice.sentence : [])));
}

/** All the rules of several sources that rank equally. */
export function merge(...policies: Policy[]): Policy {
  const sources = distinct(policies);
  return { rules: sources.flatMap(({ rules }) => rules), notices: distinct(sources.flatMap(({ notices }) => notices)) };
}

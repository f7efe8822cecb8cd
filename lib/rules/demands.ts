import { type CharSet, isSubset } from './charset';

/** Classes that must each be met by a character of its own. */
export type Demands = CharSet[];

/**
 * The demands left over when `slots` are shared out as well as they can be (a bipartite matching).
 * Earlier demands are served first.
 */
export function unmet(
  demands: Demands,
  slots: ArrayLike<CharSet>,
  meets: (slot: CharSet, demand: CharSet) => boolean = isSubset,
): Demands {
  const served = new Map<number, CharSet>();
  const serve = (demand: CharSet, tried: Set<number>): boolean => {
    for (let index = 0; index < slots.length; index++) {
      const rival = served.get(index);
      if (rival === demand || tried.has(index) || !meets(slots[index] as CharSet, demand)) continue;
      tried.add(index);
      if (rival === undefined || serve(rival, tried)) {
        served.set(index, demand);
        return true;
      }
    }
    return false;
  };
  return demands.filter((demand) => !serve(demand, new Set()));
}

/** Classes from which one character each meets every group of demands. */
export function cover(groups: Demands[]): CharSet[] {
  const slots: CharSet[] = [];
  for (const demands of groups) slots.push(...unmet(demands, slots));
  return slots;
}

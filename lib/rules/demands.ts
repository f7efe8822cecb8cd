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
  const served: CharSet[] = [];
  const serve = (demand: CharSet, tried: number[]): boolean => {
    // Equal slots come in long rows, and need only one look.
    let useless: CharSet | undefined;
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index] as CharSet;
      const rival = served[index];
      if (slot === useless || rival === demand || tried.includes(index)) continue;
      if (!meets(slot, demand)) {
        useless = slot;
        continue;
      }
      tried.push(index);
      if (rival === undefined || serve(rival, tried)) {
        served[index] = demand;
        return true;
      }
    }
    return false;
  };
  return demands.filter((demand) => !serve(demand, []));
}

/** Classes from which one character each meets every group of demands. */
export function cover(groups: Demands[]): CharSet[] {
  const slots: CharSet[] = [];
  for (const demands of groups) slots.push(...unmet(demands, slots));
  return slots;
}

import { useMemo, useRef } from 'preact/hooks';
import { plan, wantedBits } from '../../generator/plan';
import { DEFAULT_RECIPE, type Recipe, type SWITCHES, WORDS } from '../../generator/recipe';
import { GRADES, shown } from '../../generator/strength';
import { type Lists, useRecipeLists } from './use-lists';

/** A switch that leaves out a handful of words costs less than this, which is not worth another word. */
const SLIGHT_BITS = 1;

const countBits = (recipe: Recipe, lists: Lists): number =>
  shown(wantedBits({ recipe: { ...recipe, mode: 'passphrase' }, ...lists }));

/** The number of words at which a recipe has the grade of an earlier one, and about its bits. */
function wordsToMatch(earlier: Recipe, recipe: Recipe, lists: Lists): number {
  const bits = countBits(earlier, lists);
  const needed = Math.max(bits - SLIGHT_BITS, ...Object.values(GRADES).filter((least) => least <= bits));
  let { words } = earlier;
  while (words < WORDS.max && countBits({ ...recipe, words }, lists) < needed) words++;
  return words;
}

/**
 * The changes for turning a switch on or off at the same strength, once the lists are loaded. Words that a switch has
 * added go again with it.
 */
export function useSwitchChanges(
  recipe: Recipe,
): ((name: (typeof SWITCHES)[number], on: boolean) => Partial<Recipe>) | undefined {
  const lists = useRecipeLists(recipe.list);
  const last = useRef<{ chosen: Recipe; result: Recipe }>(undefined);
  if (!lists) return undefined;
  return (name, on) => {
    const isUntouched = ({ result }: { result: Recipe }): boolean =>
      result.words === recipe.words &&
      result.list === recipe.list &&
      countBits(result, lists) === countBits(recipe, lists);
    const chosen = last.current && isUntouched(last.current) ? last.current.chosen : recipe;
    const switched = { ...recipe, [name]: on };
    const words = wordsToMatch(chosen, switched, lists);
    last.current = { chosen, result: { ...switched, words } };
    return { [name]: on, words };
  };
}

/** The id of the list that a recipe's words come from where there are no rules. Its switches may rule its own out. */
export function useListInUse({ list: id, onlyAToZ, sameKeys, nothingEmbarrassing }: Recipe): string | undefined {
  const { list, fallback } = useRecipeLists(id) ?? {};
  return useMemo(() => {
    if (!list) return undefined;
    if (list === fallback) return id;
    const fit = plan({ recipe: { ...DEFAULT_RECIPE, onlyAToZ, sameKeys, nothingEmbarrassing }, list, fallback });
    return fit.kind === 'words' ? fit.plan.list.id : id;
  }, [id, list, fallback, onlyAToZ, sameKeys, nothingEmbarrassing]);
}

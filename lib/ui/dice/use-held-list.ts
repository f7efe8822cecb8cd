import { useRef, useState } from 'preact/hooks';
import type { Recipe } from '../../generator/recipe';
import type { WordList } from '../../wordlists/wordlist';
import { useWordList } from '../hooks/use-lists';

interface Held {
  /** The list that was asked for. `list` is another where that one is missing. */
  id: string;
  list: WordList;
  recipe: Recipe;
}

interface HeldList extends Partial<Held> {
  /** What has become of the list elsewhere since the rolls began. */
  elsewhere?: 'removed' | 'changed';
  choose(id: string): void;
  /** Takes up the settings as they are now. */
  release(): void;
}

export function sameWords(a: WordList, b: WordList): boolean {
  return a === b || (a.words.length === b.words.length && a.words.every((word, at) => word === b.words[at]));
}

/** Follows the settings until there are rolls, and then holds on to them: the words may be on paper already. */
export function useHeldList(recipe: Recipe | undefined, hasRolls: boolean): HeldList {
  const [choice, setChoice] = useState<{ id?: string }>({});
  const held = useRef<Held | undefined>(undefined);
  if (!hasRolls) held.current = undefined;
  const wanted = choice.id ?? recipe?.list;
  const id = held.current?.id ?? wanted;
  const stored = useWordList(id);
  if (id && stored && recipe && hasRolls) held.current ??= { id, list: stored, recipe };
  const list = held.current?.list ?? stored;

  const removed = stored && list?.id === id && stored.id !== id;
  const changed = wanted !== id || (stored && list && !sameWords(stored, list));
  return {
    id,
    list,
    recipe: held.current?.recipe ?? recipe,
    elsewhere: removed ? 'removed' : changed ? 'changed' : undefined,
    choose(chosen) {
      held.current = undefined;
      setChoice({ id: chosen });
    },
    release() {
      held.current = undefined;
      setChoice({ ...choice });
    },
  };
}

import { useRef } from 'preact/hooks';
import type { Preferences } from '../../extension/storage/schemas';
import { type Batch, generate } from '../../generator/generate';
import type { Request } from '../../generator/plan';
import { forPurpose } from '../../generator/purposes';
import { randomFrom } from '../../generator/random';
import { recipeIn } from '../../generator/recipe';
import { useRecipeLists } from './use-lists';

const random = randomFrom(crypto);

interface Order extends Pick<Request, 'policy' | 'purpose' | 'prefer' | 'addCapitalAndDigit'> {
  count: number;
  /** A change of this alone draws anew. */
  round?: number;
}

interface Result {
  request: Request;
  batch: Batch;
}

/** Phrases with the request that made them, so that the two change together. Until a new list loads, the last stay. */
export function useBatch(preferences: Preferences | undefined, order: Order | undefined): Result | undefined {
  const lists = useRecipeLists(preferences?.list);
  const last = useRef<Result & { key: string }>(undefined);
  if (!preferences || !order || !lists) return last.current;

  const { count, round, purpose = 'account', ...fitting } = order;
  const request = forPurpose(purpose, {
    ...fitting,
    recipe: recipeIn(preferences),
    floor: preferences.floor,
    belowFloor: preferences.belowFloor,
  });
  const key = JSON.stringify([request, count, round]);
  if (last.current?.key !== key || last.current.request.list !== lists.list) {
    const full = { ...request, ...lists };
    last.current = { key, request: full, batch: generate(full, count, random) };
  }
  return last.current;
}

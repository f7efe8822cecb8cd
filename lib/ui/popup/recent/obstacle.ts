import { NO_SITE, OPAQUE, type SameSite } from '../../../extension/addresses';
import type { PhraseRecord } from '../../../extension/record/record';
import type { Target } from '../active-tab';

export type Obstacle = 'noField' | 'sandboxed' | 'otherSite' | 'insecure';

/** Why a phrase from Recent is not filled here, if it is not. Another site might be posing as its own. */
export function findObstacle(
  { origin }: PhraseRecord,
  target: Target | undefined,
  isSameSite: SameSite,
): Obstacle | undefined {
  if (!target) return 'noField';
  if (origin === OPAQUE || target.origin === OPAQUE) return 'sandboxed';
  if (origin === NO_SITE) return undefined;
  if (!isSameSite(origin, target.origin)) return 'otherSite';
  return origin.startsWith('https:') && !target.origin.startsWith('https:') ? 'insecure' : undefined;
}

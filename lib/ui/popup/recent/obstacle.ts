import { NO_SITE, OPAQUE } from '../../../extension/addresses';
import type { PhraseRecord } from '../../../extension/record/record';
import type { Target } from '../active-tab';
import type { SiteComparison } from './use-same-site';

type Obstacle = 'noField' | 'unknownSite' | 'sandboxed' | 'otherSite' | 'insecure';

/** Why a phrase from Recent is not filled here, if it is not. Another site might be posing as its own. */
export function findObstacle(
  { origin }: PhraseRecord,
  target: Target | undefined,
  isSameSite: SiteComparison,
): Obstacle | undefined {
  if (!target) return 'noField';
  if (origin === OPAQUE || target.origin === OPAQUE) return 'sandboxed';
  if (origin === NO_SITE) return undefined;
  const isSame = isSameSite(origin, target.origin);
  if (!isSame) return isSame === undefined ? 'unknownSite' : 'otherSite';
  return origin.startsWith('https:') && !target.origin.startsWith('https:') ? 'insecure' : undefined;
}

import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../../../extension/i18n';
import { suits } from '../../../generator/purposes';
import { useCopyKey } from '../../hooks/use-copy-key';
import { Phrase } from '../../parts/Phrase';
import { clockText } from '../../text/figures';
import type { ActiveTab } from '../active-tab';
import { Fate, PhraseButtons } from '../PhraseButtons';
import { findObstacle } from './obstacle';
import type { Placed, RecentView } from './use-recent';
import { useSameSite } from './use-same-site';

interface Props {
  tab: ActiveTab;
  recent: RecentView;
  fresh: Placed[];
}

/** The phrases that were last filled and last copied on this site, apart from the fresh ones. */
export function Remembered({ tab, recent, fresh }: Props): JSX.Element | null {
  const taken = recent.ofVisit.find(({ exits }) => exits[0]?.inBatch === false);
  // One that is here stays while the fresh ones do, so that no row moves under the pointer.
  const kept = useRef({ beside: fresh[0]?.id, ids: new Set<string | undefined>() });
  if (kept.current.beside !== fresh[0]?.id) kept.current = { beside: fresh[0]?.id, ids: new Set() };
  const ids = kept.current.ids.add(recent.filled?.id).add(taken?.id);
  const entries = [...ids]
    .flatMap((id) => recent.ofVisit.find((entry) => entry.id === id) ?? [])
    .filter(({ id, text }) => text !== '' && !fresh.some((phrase) => phrase.id === id))
    .filter(({ purpose }) => suits(purpose, tab.purpose) && suits(purpose, fresh[0]?.purpose));
  const isSameSite = useSameSite([tab.cursor?.origin, ...entries.map(({ origin }) => origin)]);
  useCopyKey(entries, recent.noteCopy);
  if (entries.length === 0) return null;
  return (
    <ul class="plain items phrases remembered" aria-label={t('remembered')}>
      {entries.map((entry) => (
        <li class="beside" key={entry.id}>
          <p class="muted">
            <Fate record={entry} /> {t('earlierHere', clockText(entry.time))}
          </p>
          <Phrase parts={entry.parts} />
          <PhraseButtons
            phrase={entry}
            target={findObstacle(entry, tab.cursor, isSameSite) ? undefined : tab.cursor}
            recent={recent}
          />
        </li>
      ))}
    </ul>
  );
}

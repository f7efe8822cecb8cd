import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { OPAQUE } from '../../../extension/addresses';
import { t } from '../../../extension/i18n';
import { isOwnPage } from '../../../extension/messages';
import { findFate, hasEnded, needsSaving, type PhraseRecord, wasSent } from '../../../extension/record/record';
import { LastWord } from '../../fit/LastWord';
import { useCopyKey } from '../../hooks/use-copy-key';
import type { Settings } from '../../hooks/use-settings';
import { Check } from '../../parts/controls';
import { clearRecent, KeepRecent } from '../../parts/KeepRecent';
import { Phrase } from '../../parts/Phrase';
import { OnePress, useUndoHistory } from '../../parts/Undoable';
import { clockText } from '../../text/figures';
import type { ActiveTab, Target } from '../active-tab';
import { Fate, PhraseButtons } from '../PhraseButtons';
import { isForBox, useField } from '../use-field';
import { News } from './News';
import { findObstacle } from './obstacle';
import type { RecentView } from './use-recent';
import { type SiteComparison, useSameSite } from './use-same-site';

interface Props {
  tab: ActiveTab;
  recent: RecentView;
  settings: Settings;
}

export function Recent({ tab, recent, settings }: Props): JSX.Element {
  const history = useUndoHistory();
  const isOff = settings.preferences.recentMinutes === 0;
  const box = useField(tab, recent.records.map(({ purpose }) => purpose).find(isForBox))?.target;
  const places = [tab, tab.cursor, box, ...recent.records];
  const isSameSite = useSameSite([tab.pageOrigin, ...places.map((place) => place?.origin)]);
  const isHere = ({ origin }: PhraseRecord): number =>
    Number([tab.origin, tab.pageOrigin].some((here) => isSameSite(origin, here)));
  // A row keeps its place when its phrase is copied, so that none moves under the pointer.
  const began = ({ fill, exits, time }: PhraseRecord): number => fill?.time ?? exits.at(-1)?.time ?? time;
  const records = (isOff ? [] : recent.records.filter(({ text }) => text !== '')).sort(
    (one, other) => isHere(other) - isHere(one) || began(other) - began(one),
  );
  useCopyKey(records, recent.noteCopy);
  return (
    <>
      <div class="stack results">
        {records.length === 0 ? (
          <p>{t(isOff ? 'recentOff' : 'recentEmpty')}</p>
        ) : (
          <ol class="plain items phrases">
            {records.map((record) => (
              <Entry
                key={record.origin + record.id}
                record={record}
                target={isForBox(record.purpose) ? box : tab.cursor}
                recent={recent}
                isSameSite={isSameSite}
              />
            ))}
          </ol>
        )}
        {records.length > 0 && !tab.cursor && <p class="muted">{t('obstacle_noField')}</p>}
      </div>
      <News recent={recent} />
      <div class="stack settings">
        <div class="row spread">
          {records.length > 0 && (
            <OnePress onPress={() => history.run(() => clearRecent(tab.incognito))}>{t('clearRecent')}</OnePress>
          )}
          {history.notice}
        </div>
        <KeepRecent {...settings} history={history} />
      </div>
    </>
  );
}

function nameSite({ origin, pageOrigin }: PhraseRecord): string {
  const plain = (address: string): string => address.replace(/^https:\/\//, '');
  if (origin === OPAQUE) return t('sandboxedOn', plain(pageOrigin));
  return isOwnPage(`${origin}/`) ? 'Wordroll' : plain(origin) || t('noSite');
}

interface EntryProps {
  record: PhraseRecord;
  target?: Target;
  recent: RecentView;
  isSameSite: SiteComparison;
}

function Entry({ record, target, recent, isSameSite }: EntryProps): JSX.Element {
  const [shown, setShown] = useState(false);
  const { fill, ruling, savedAt } = record;
  const fate = findFate(record);
  const obstacle = findObstacle(record, target, isSameSite);
  const names = [record.purpose && t(`purpose_${record.purpose}`), fill?.account, fill?.label].filter(Boolean);
  const awaitsSaving = needsSaving(record) && (wasSent(record) || fate === 'filled');
  const mayRule = ruling !== undefined || (!!fill?.fields.length && !hasEnded(fate));
  return (
    <li class="beside">
      <p class="muted">
        <strong dir="auto">{nameSite(record)}</strong> · {clockText(record.time)} <Fate record={record} />
      </p>
      {names.length > 0 && (
        <p class="muted names">
          {names.map((name) => (
            <span key={name}>
              <bdi>{name}</bdi>
            </span>
          ))}
        </p>
      )}
      <div class="row">
        {shown && <Phrase parts={record.parts} />}
        <button type="button" class="link" onClick={() => setShown(!shown)}>
          {t(shown ? 'hidePhrase' : 'showPhrase')}
        </button>
      </div>
      <PhraseButtons phrase={record} target={obstacle ? undefined : target} recent={recent} />
      {obstacle && obstacle !== 'noField' && obstacle !== 'unknownSite' && (
        <p class="muted">{t(`obstacle_${obstacle}`)}</p>
      )}
      <div class="row spread muted">
        {(savedAt !== undefined || awaitsSaving) && (
          <Check
            label={t('markSaved')}
            value={savedAt !== undefined}
            onChange={(isSaved) => recent.mark(record, isSaved)}
          />
        )}
        {mayRule && (
          <LastWord fate={fate} isRuled={ruling !== undefined} onRule={(word) => recent.rule(record, word)} />
        )}
      </div>
    </li>
  );
}

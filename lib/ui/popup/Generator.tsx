import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { t } from '../../extension/i18n';
import { askWorker } from '../../extension/messages';
import { withId } from '../../extension/record/record';
import { pastedPolicy } from '../../extension/storage/session/visits';
import { randomFrom } from '../../generator/random';
import { sitePolicy } from '../../rules/sources';
import { Keep } from '../card/Keep';
import { FitNotes } from '../fit/FitNotes';
import { RuleDetails } from '../fit/RuleDetails';
import { useBatch } from '../hooks/use-batch';
import type { Settings } from '../hooks/use-settings';
import { AttackerTimes } from '../parts/CrackTimes';
import { Strength } from '../parts/Strength';
import { mainRuleText } from '../text/rule-text';
import { type ActiveTab, ASKING_TAB } from './active-tab';
import { News } from './News';
import { Phrases } from './Phrases';
import { Remembered } from './Remembered';
import type { RecentView } from './use-recent';
import { useVisit } from './use-visit';
import { VisitSettings } from './VisitSettings';

const random = randomFrom(crypto);

interface Props {
  tab: ActiveTab;
  settings: Settings;
  recent: RecentView;
  isShowing: boolean;
}

export function Generator({ tab, settings, recent, isShowing }: Props): JSX.Element | null {
  const visit = useVisit(tab, settings.preferences);
  const [round, setRound] = useState(0);
  const [showRolls, setShowRolls] = useState(false);
  const [isDetailed, setDetailed] = useState(false);

  const { preferences, prefer } = visit;
  const pasted = pastedPolicy(visit);
  const policy = {
    ...sitePolicy({ ...tab.sources, pasted }),
    ...(visit.followsProse && { confirmedBy: 'user' as const }),
  };
  const hasForm = tab.sources.page !== undefined;
  const isFitted = hasForm || (!pasted && policy.rules.length > 0);
  const addCapitalAndDigit = isFitted && preferences.addCapitalAndDigit;
  const result = useBatch(preferences, { count: preferences.count, policy, prefer, round, addCapitalAndDigit });
  const shown = useMemo(() => result?.batch.phrases.map((phrase) => withId(phrase, random)) ?? [], [result]);
  if (!result) return null;

  // Over a page that asks for no password, or under another place's rules, a phrase is made for elsewhere.
  const origin = isFitted || ((tab.cursor || ASKING_TAB) && !pasted) ? tab.origin : '';
  const phrases = shown.map((phrase) => ({ ...phrase, origin, pageOrigin: tab.pageOrigin }));
  const { request, batch } = result;
  const bits = phrases[0]?.bits;
  const list = batch.fit.kind === 'words' && batch.fit.plan.list.fitForDice ? batch.fit.plan.list : undefined;
  const rule = mainRuleText(batch.policy.rules);
  const fittedTo = isFitted ? t(hasForm ? 'fittedToField' : 'fittedToSite', tab.host) : rule && t('fittedToPasted');
  return (
    <>
      <div class="stack results">
        <Remembered tab={tab} recent={recent} fresh={phrases} />
        <div class="row heading">
          {bits !== undefined && <Strength bits={bits} />}
          <button type="button" class="link more" aria-expanded={isDetailed} onClick={() => setDetailed(!isDetailed)}>
            {t('details')}
          </button>
        </div>
        {isDetailed && (
          <div class="stack sample">
            {bits !== undefined && <AttackerTimes bits={bits} />}
            <RuleDetails request={request} batch={batch} />
          </div>
        )}
        <FitNotes
          request={request}
          batch={batch}
          lead={fittedTo && (rule ? t('leadWithRule', fittedTo, rule) : t('lead', fittedTo))}
          onPrefer={(form) => visit.set({ prefer: form })}
          onFollow={() => visit.set({ followsProse: true })}
          onDefault={(belowFloor) => settings.change({ belowFloor })}
        />
        {tab.mayKeep && (
          <Keep onKeep={() => askWorker('keepLessons', { origin: tab.origin, incognito: tab.incognito })} />
        )}
        {phrases.length > 0 && (
          <>
            <Phrases phrases={phrases} rollsIn={showRolls ? list : undefined} mayFill={hasForm} recent={recent} />
            <div class="row links">
              <button type="button" class="link" onClick={() => setRound(round + 1)}>
                {t('newPhrases')}
              </button>
              {phrases.length > 1 && (
                <button type="button" class="link" onClick={() => recent.copy(phrases)}>
                  {t('copyAll')}
                </button>
              )}
              {list && (
                <button type="button" class="link" aria-pressed={showRolls} onClick={() => setShowRolls(!showRolls)}>
                  {t('showRolls')}
                </button>
              )}
            </div>
          </>
        )}
        {tab.access !== 'open' && <p class="muted">{t(`access_${tab.access}`)}</p>}
      </div>
      {isShowing && <News recent={recent} />}
      <AfterPaint>
        <VisitSettings visit={visit} settings={settings} />
      </AfterPaint>
    </>
  );
}

/** Lets the phrases be painted before the controls are built. */
function AfterPaint({ children }: { children: JSX.Element }): JSX.Element | null {
  const [isDue, setDue] = useState(false);
  useEffect(() => setDue(true), []);
  return isDue ? children : null;
}

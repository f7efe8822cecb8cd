import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { NO_SITE } from '../../extension/addresses';
import { askWorker } from '../../extension/ask-worker';
import { t } from '../../extension/i18n';
import { withId } from '../../extension/record/record';
import { pastedPolicy } from '../../extension/storage/session/visits';
import { isForAccount } from '../../generator/purposes';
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
import { Phrases } from './Phrases';
import { Purposes } from './Purposes';
import { News } from './recent/News';
import { Remembered } from './recent/Remembered';
import type { RecentView } from './recent/use-recent';
import { useAfterPaint } from './use-after-paint';
import { useField } from './use-field';
import { useVisit } from './use-visit';

const random = randomFrom(crypto);
const loadSettings = () => import('./VisitSettings');

interface Props {
  tab: ActiveTab;
  settings: Settings;
  recent: RecentView;
  isShowing: boolean;
}

export function Generator({ tab, settings, recent, isShowing }: Props): JSX.Element | null {
  const visit = useVisit(tab, settings.preferences);
  const [round, setRound] = useState(0);
  const [isDetailed, setDetailed] = useState(false);

  const { preferences, prefer } = visit;
  const purpose = visit.purpose ?? tab.purpose ?? 'account';
  const field = useField(tab, purpose);
  const pasted = pastedPolicy(visit);
  const policy = {
    ...sitePolicy({ ...field?.sources, pasted }),
    ...(visit.followsProse && { confirmedBy: 'user' as const }),
  };
  const hasForm = field?.target !== undefined;
  const isFitted = hasForm || (!pasted && policy.rules.length > 0);
  const addCapitalAndDigit = isFitted && preferences.addCapitalAndDigit;
  const result = useBatch(
    preferences,
    field && { purpose, count: preferences.count, policy, prefer, round, addCapitalAndDigit },
  );
  const shown = useMemo(() => result?.batch.phrases.map((phrase) => withId(phrase, random)) ?? [], [result]);
  const { VisitSettings } = useAfterPaint(result && loadSettings);
  if (!result) return null;

  // Over a page that asks for no password, or under another place's rules, a phrase is made for elsewhere.
  const isForPage = isForAccount(purpose) && (tab.cursor || ASKING_TAB) && !pasted;
  const origin = field?.target?.origin ?? (isFitted || isForPage ? tab.origin : NO_SITE);
  const phrases = shown.map((phrase) => ({ ...phrase, origin, pageOrigin: tab.pageOrigin }));
  const { request, batch } = result;
  const bits = phrases[0]?.bits;
  const list = batch.fit.kind === 'words' && batch.fit.plan.list.fitForDice ? batch.fit.plan.list : undefined;
  const rule = mainRuleText(batch.policy.rules);
  const fittedTo = isFitted ? t(hasForm ? 'fittedToField' : 'fittedToSite', tab.host) : rule && t('fittedToPasted');
  return (
    <>
      <div class="stack results">
        <Purposes value={purpose} onChange={(chosen) => visit.set({ purpose: chosen, prefer: undefined })} />
        <Remembered tab={tab} recent={recent} fresh={phrases} />
        <div class="row heading">
          {bits !== undefined && <Strength bits={bits} purpose={request.purpose} />}
          <button type="button" class="link more" aria-expanded={isDetailed} onClick={() => setDetailed(!isDetailed)}>
            {t('details')}
          </button>
        </div>
        {isDetailed && (
          <div class="stack sample">
            {bits !== undefined && purpose !== 'username' && <AttackerTimes bits={bits} />}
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
            <Phrases
              phrases={phrases}
              rollsIn={visit.showsRolls ? list : undefined}
              target={field?.target}
              recent={recent}
            />
            <div class="row links">
              <button type="button" class="link" onClick={() => setRound(round + 1)}>
                {t('newPhrases')}
              </button>
              {phrases.length > 1 && (
                <button type="button" class="link" onClick={() => recent.copy(phrases)}>
                  {t('copyAll')}
                </button>
              )}
              {purpose === 'master' && (
                <a href="/dice.html" target="_blank" rel="noreferrer">
                  {t('diceTitle')}
                </a>
              )}
            </div>
          </>
        )}
        {tab.access !== 'open' && <p class="muted">{t(`access_${tab.access}`)}</p>}
      </div>
      {isShowing && <News recent={recent} />}
      {VisitSettings && <VisitSettings visit={visit} settings={settings} purpose={purpose} sample={phrases[0]} />}
    </>
  );
}

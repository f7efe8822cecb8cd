import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../extension/i18n';
import { askWorker } from '../../extension/messages';
import { BATCH } from '../../generator/generate';
import type { Request } from '../../generator/plan';
import { toggled, withoutDismissed } from '../../rules/dismissal';
import type { Policy } from '../../rules/policy';
import { sitePolicy } from '../../rules/sources';
import { Keep } from '../card/Keep';
import { useBatch } from '../hooks/use-batch';
import { useSettings } from '../hooks/use-settings';
import { NumberField } from '../parts/controls';
import { FitNotes } from '../parts/FitNotes';
import { Fold } from '../parts/Fold';
import { FormatFields, MainFields, Presets } from '../parts/RecipeFields';
import { Strength } from '../parts/Strength';
import { crackTimeText } from '../text/figures';
import type { ActiveTab } from './active-tab';
import { Phrases } from './Phrases';
import { RulesBox } from './RulesBox';

export function Generator({ tab }: { tab: ActiveTab | undefined }): JSX.Element | null {
  const settings = useSettings();
  const [round, setRound] = useState(0);
  const [prefer, setPrefer] = useState<Request['prefer']>();
  const [read, setRead] = useState<Policy>();
  const [dismissed, setDismissed] = useState<string[]>([]);
  const pasted = read && withoutDismissed(read, dismissed);
  const onPaste = (policy?: Policy): void => {
    setRead(policy);
    if (!policy) setDismissed([]);
  };

  const preferences = settings?.preferences;
  const policy = tab && sitePolicy({ ...tab.sources, pasted });
  const forSite = tab?.frame !== undefined || (!pasted && (policy?.rules.length ?? 0) > 0);
  const addCapitalAndDigit = forSite && preferences?.addCapitalAndDigit;
  const result = useBatch(
    preferences,
    tab && preferences && { count: preferences.count, policy, prefer, round, addCapitalAndDigit },
  );
  if (!settings || !preferences || !tab || !result) return null;

  const { request, batch } = result;
  const bits = batch.phrases[0]?.bits;
  const fields = { recipe: preferences, onChange: settings.change };
  return (
    <div class="stack">
      {bits !== undefined && (
        <div>
          <Strength bits={bits} />
          <p class="muted">{crackTimeText(bits)}</p>
        </div>
      )}
      {forSite && <strong class="muted">{t(tab.frame ? 'fittedToField' : 'fittedToSite', tab.host)}</strong>}
      <FitNotes
        request={request}
        batch={batch}
        onPrefer={setPrefer}
        onDefault={(belowFloor) => settings.change({ belowFloor })}
      />
      {tab.mayKeep && (
        <Keep onKeep={() => askWorker('keepLessons', { origin: tab.origin, incognito: tab.incognito })} />
      )}
      <Phrases batch={batch} tab={tab} onMore={() => setRound(round + 1)} />
      {tab.access !== 'open' && <p class="muted">{t(`access_${tab.access}`)}</p>}
      <MainFields {...fields} />
      <p class="muted">{t('savedAsDefault')}</p>
      <Fold title={t('moreSettings')}>
        <Presets {...fields} />
        {preferences.mode === 'passphrase' && <FormatFields {...fields} />}
        <NumberField
          label={t('howMany')}
          range={BATCH}
          value={preferences.count}
          onChange={(count) => settings.change({ count })}
        />
      </Fold>
      <p class="warning" role="alert">
        {settings.outcome?.saved === false ? settings.outcome.text : null}
      </p>
      <RulesBox pasted={pasted} onChange={onPaste} onToggle={(key) => setDismissed(toggled(dismissed, key))} />
    </div>
  );
}

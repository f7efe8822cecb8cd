import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { t } from '../../extension/i18n';
import { withId } from '../../extension/record/record';
import { postToWorker } from '../../extension/storage/session/inbox';
import { randomFrom } from '../../generator/random';
import { FitNotes } from '../fit/FitNotes';
import { useBatch } from '../hooks/use-batch';
import { useCopyKey } from '../hooks/use-copy-key';
import type { Settings } from '../hooks/use-settings';
import { useListInUse } from '../hooks/use-switches';
import { CrackTimes } from '../parts/CrackTimes';
import { Panel } from '../parts/Panel';
import { Phrase } from '../parts/Phrase';
import { CharacterFields, FormatFields, LeastBitsField, ModeField, Presets, SizeField } from '../parts/RecipeFields';
import { Strength } from '../parts/Strength';
import { failureText } from '../text/failure';

const NO_SITE = { origin: '', pageOrigin: '', tabId: -1, incognito: browser.extension.inIncognitoContext ?? false };

export function DefaultRecipe({ preferences, change }: Settings): JSX.Element {
  // The note under the list says when a switch puts another in its place, so the sample need not.
  const list = useListInUse(preferences);
  const result = useBatch(list ? { ...preferences, list } : undefined, { count: 1 });
  const sample = result?.batch.phrases[0];
  const [failure, setFailure] = useState('');
  useCopyKey(sample ? [sample] : [], (copied) =>
    postToWorker('remember', {
      event: { type: 'copied', phrases: copied.map((one) => withId(one, randomFrom(crypto))) },
      place: NO_SITE,
    })
      .then(() => '', failureText)
      .then(setFailure),
  );
  const fields = { recipe: preferences, onChange: change };
  return (
    <Panel title={t('defaultRecipe')}>
      <ModeField {...fields} />
      <div class="row sizes">
        <SizeField {...fields} />
        {preferences.mode === 'passphrase' && <LeastBitsField {...fields} />}
      </div>
      {preferences.mode === 'characters' && <CharacterFields {...fields} />}
      {preferences.mode === 'passphrase' && <FormatFields {...fields} />}
      <Presets {...fields} />
      {sample && (
        <div class="stack sample">
          <Phrase parts={sample.parts} />
          <Strength bits={sample.bits} />
          <CrackTimes bits={sample.bits} />
          <FitNotes {...result} />
          {failure && (
            <p class="warning" role="alert">
              {failure}
            </p>
          )}
        </div>
      )}
    </Panel>
  );
}

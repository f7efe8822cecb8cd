import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../extension/i18n';
import { loadPreferences } from '../../extension/storage/preferences';
import type { Preferences } from '../../extension/storage/schemas';
import { postToWorker } from '../../extension/storage/session/inbox';
import { failureText } from '../text/failure';
import { useStored } from './use-stored';

export interface Settings {
  preferences: Preferences;
  change(changes: Partial<Preferences>): Promise<unknown>;
  /** What came of the last change. */
  outcome?: { saved: boolean; text: string };
}

/** A change shows at once, and is saved by the worker. If saving fails, the stored value comes back with a message. */
export function useSettings(): Settings | undefined {
  const stored = useStored('preferences', loadPreferences);
  const [unsaved, setUnsaved] = useState<Partial<Preferences>>({});
  const [outcome, setOutcome] = useState<Settings['outcome']>();
  const saving = useRef(0);
  useEffect(() => {
    if (stored && saving.current === 0) setUnsaved({});
  }, [stored]);

  const change = (changes: Partial<Preferences>): Promise<unknown> => {
    setUnsaved((earlier) => ({ ...earlier, ...changes }));
    saving.current++;
    return postToWorker('savePreferences', { changes })
      .then(
        () => setOutcome({ saved: true, text: t('saved') }),
        (failure: Error) => {
          setUnsaved({});
          setOutcome({ saved: false, text: failureText(failure) });
        },
      )
      .finally(() => saving.current--);
  };
  return stored && { preferences: { ...stored, ...unsaved }, change, outcome };
}

import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../extension/i18n';
import { LIST_PREFIX } from '../extension/imported-lists';
import { askWorker } from '../extension/messages';
import { loadPreferences } from '../extension/preferences';
import type { Preferences } from '../extension/schemas';
import { watchSettings } from '../extension/storage';
import { loadWordList } from '../extension/wordlists';
import type { WordList } from '../generator/wordlist';

/** Loads what a storage key holds, and again whenever it changes. `load` must be the same function on each render. */
export function useStored<Value>(key: string | undefined, load: (key: string) => Promise<Value>): Value | undefined {
  const [loaded, setLoaded] = useState<{ key: string; value: Value }>();
  useLayoutEffect(() => {
    if (key === undefined) return;
    const controller = new AbortController();
    const refresh = (): unknown => load(key).then((value) => controller.signal.aborted || setLoaded({ key, value }));
    refresh();
    watchSettings((keys) => keys.includes(key) && refresh(), controller.signal);
    return () => controller.abort();
  }, [key, load]);
  return loaded?.key === key ? loaded?.value : undefined;
}

const loadListAt = (key: string): Promise<WordList> => loadWordList(key.slice(LIST_PREFIX.length));

export function useWordList(id: string | undefined): WordList | undefined {
  return useStored(id && LIST_PREFIX + id, loadListAt);
}

export interface Settings {
  preferences: Preferences;
  change(changes: Partial<Preferences>): void;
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

  const change = (changes: Partial<Preferences>): void => {
    setUnsaved((earlier) => ({ ...earlier, ...changes }));
    saving.current++;
    askWorker('savePreferences', { changes })
      .then(
        () => setOutcome({ saved: true, text: t('saved') }),
        (failure: Error) => {
          setUnsaved({});
          setOutcome({ saved: false, text: t('saveFailed', failure.message) });
        },
      )
      .finally(() => saving.current--);
  };
  return stored && { preferences: { ...stored, ...unsaved }, change, outcome };
}

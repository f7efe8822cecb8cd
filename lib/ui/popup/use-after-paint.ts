import { useEffect, useState } from 'preact/hooks';

/** A module that the phrases do not need. It is fetched after the first paint at which `load` is given. */
export function useAfterPaint<Module>(load: (() => Promise<Module>) | undefined): Partial<Module> {
  const [loaded, setLoaded] = useState<Partial<Module>>({});
  useEffect(() => void load?.().then(setLoaded), [load]);
  return loaded;
}

import { useEffect, useState } from 'preact/hooks';
import { callFrame } from '../../extension/frames';
import { isForAccount } from '../../generator/purposes';
import type { Purpose } from '../../generator/recipe';
import type { Sources } from '../../rules/sources';
import type { ActiveTab, Target } from './active-tab';

/** Where phrases for a purpose would be filled, and the rules that hold there. */
interface Field {
  target?: Target;
  sources?: Sources;
}

export const isForBox = (purpose?: Purpose): boolean => purpose === 'answer' || purpose === 'username';

/** A password goes into the page's form. An answer or a name goes into the box that has the cursor, which is asked only now. */
export function useField(tab: ActiveTab, purpose: Purpose = 'account'): Field | undefined {
  const [box, setBox] = useState<Field & { purpose: Purpose }>();
  useEffect(() => {
    if (isForBox(purpose)) void describeBox(tab, purpose).then((found) => setBox({ ...found, purpose }));
  }, [tab, purpose]);
  if (isForBox(purpose)) return box?.purpose === purpose ? box : undefined;
  return isForAccount(purpose) || tab.purpose === purpose ? { target: tab.form, sources: tab.sources } : {};
}

async function describeBox({ focused }: ActiveTab, purpose: Purpose): Promise<Field> {
  const box = focused && (await callFrame(focused, 'describeBox', { purpose }).catch(() => null));
  return box ? { target: { ...focused, origin: box.origin, into: 'box' }, sources: box.sources } : {};
}

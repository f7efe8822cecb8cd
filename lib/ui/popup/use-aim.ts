import { useEffect, useState } from 'preact/hooks';
import type { PhraseRecord } from '../../extension/record/record';
import { isForAccount } from '../../generator/purposes';
import type { Purpose } from '../../generator/recipe';
import { type ActiveTab, type Aim, describeBox, type Target } from './active-tab';

/** A password goes into the page's form. An answer or a name goes into the box that has the cursor, which is asked only now. */
export function useAim(tab: ActiveTab, purpose: Purpose = 'account'): Aim | undefined {
  const [focused, setFocused] = useState<{ purpose: Purpose; aim: Aim }>();
  const isForBox = purpose === 'answer' || purpose === 'username';
  useEffect(() => {
    if (isForBox) void describeBox(tab, purpose).then((aim) => setFocused({ purpose, aim }));
  }, [tab, purpose, isForBox]);
  if (isForBox) return focused?.purpose === purpose ? focused.aim : undefined;
  const isForForm = isForAccount(purpose) || tab.purpose === purpose;
  return isForForm ? { target: tab.form, sources: tab.sources } : { sources: {} };
}

/** Where a phrase from Recent would be filled: a password into the password field that has the cursor. */
export function useRecordTarget(tab: ActiveTab, { purpose }: PhraseRecord): Target | undefined {
  const aim = useAim(tab, purpose);
  return purpose === 'answer' || purpose === 'username' ? aim?.target : tab.cursor;
}

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { locale, t } from '../../extension/i18n';
import { loadLanguages } from '../../extension/load-languages';
import { pastedPolicy } from '../../extension/storage/session/visits';
import { toggled } from '../../rules/dismissal';
import { RuleChips } from '../fit/RuleChips';
import { UNRECORDED } from '../parts/controls';
import type { Visit } from './use-visit';

/** More than any reader takes, and little enough to be kept with the visit. */
const LONGEST_KEPT = 50_000;

export function RulesBox({ visit }: { visit: Visit }): JSX.Element {
  const { pasted } = visit;
  const [typed, setTyped] = useState(pasted?.text ?? '');
  const box = useRef<HTMLTextAreaElement>(null);
  // The box grows with its text, so that it has no scroll bar within that of the popup.
  useLayoutEffect(() => {
    box.current?.style.setProperty('height', '0');
    box.current?.style.setProperty('height', `${box.current.scrollHeight + 2}px`);
  });

  const read = async (text: string): Promise<void> => {
    setTyped(text);
    // Loaded on use, so that the popup opens without the readers.
    const [{ readPasted }, languages] = await Promise.all([
      import('../../rules/read/pasted'),
      loadLanguages({ lang: locale(), text }),
    ]);
    if (text !== box.current?.value) return;
    const rules = { text: text.slice(0, LONGEST_KEPT), dismissed: pasted?.dismissed ?? [] };
    visit.set({ pasted: text.trim() ? { ...rules, policy: readPasted(text, languages) } : undefined });
  };
  const policy = pastedPolicy(visit);
  return (
    <>
      <p aria-hidden="true">{t('pasteRules')}</p>
      <textarea
        ref={box}
        dir="auto"
        aria-label={t('rulesBox')}
        placeholder={t('rulesExample')}
        {...UNRECORDED}
        value={typed}
        onInput={({ currentTarget }) => read(currentTarget.value)}
      />
      <p class="warning" role="status">
        {pasted?.policy.rules.length === 0 && pasted.policy.notices.length === 0 ? t('nothingRead') : null}
      </p>
      {pasted && policy && (
        <RuleChips
          policy={policy}
          onToggle={(key) => visit.set({ pasted: { ...pasted, dismissed: toggled(pasted.dismissed, key) } })}
        />
      )}
    </>
  );
}

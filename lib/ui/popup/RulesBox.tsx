import type { JSX } from 'preact';
import { locale, t } from '../../extension/i18n';
import { loadLanguages } from '../../extension/load-languages';
import type { Policy } from '../../rules/policy';
import { Fold } from '../parts/Fold';
import { RuleList } from '../parts/RuleList';

interface Props {
  pasted?: Policy;
  onChange(policy?: Policy): void;
  onToggle(key: string): void;
}

export function RulesBox({ pasted, onChange, onToggle }: Props): JSX.Element {
  const read = async (box: HTMLTextAreaElement): Promise<void> => {
    // Loaded on use, so that the popup opens without twelve vocabularies.
    const { readPasted } = await import('../../rules/read/pasted');
    onChange(
      box.value.trim() ? readPasted(box.value, await loadLanguages({ lang: locale(), text: box.value })) : undefined,
    );
  };
  return (
    <Fold title={t('pasteRules')}>
      <textarea
        rows={3}
        aria-label={t('rulesBox')}
        placeholder={t('rulesExample')}
        spellcheck={false}
        onInput={({ currentTarget }) => read(currentTarget)}
      />
      <p class="warning" role="status">
        {pasted?.rules.length === 0 && pasted.notices.length === 0 && !pasted.dismissed ? t('nothingRead') : null}
      </p>
      {pasted && <RuleList policy={pasted} onToggle={onToggle} />}
    </Fold>
  );
}

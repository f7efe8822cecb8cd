import type { JSX, TargetedSubmitEvent } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../extension/i18n';
import { isOwnPage, type Site } from '../../extension/messages';
import type { SiteSettings } from '../../extension/storage/schemas';
import { CLASSES, type ClassName, REQUIREMENTS, type Requirement } from '../../rules/adjustment';
import { isSubset, SPECIAL, union } from '../../rules/charset';
import { LONGEST_PASSWORD } from '../../rules/limits';
import { Check, Choice, TypedField, UNRECORDED, wholeIn } from '../parts/controls';
import { failureText } from '../text/failure';

const LENGTH = { min: 1, max: LONGEST_PASSWORD };

interface Props {
  site: Site;
  onSave(settings: SiteSettings): Promise<unknown>;
  onForget(): Promise<unknown>;
}

/** The user's corrections for this site. An empty box leaves a rule as it was read. */
export function Adjust({ site, onSave, onForget }: Props): JSX.Element {
  const [draft, setDraft] = useState(site.settings);
  const [outcome, setOutcome] = useState<{ news?: string; error?: string }>({});
  const form = useRef<HTMLFormElement>(null);
  // In a card that scrolls, the form opens out of sight.
  useEffect(() => void form.current?.scrollIntoView({ block: 'nearest' }), []);
  const change = (changes: SiteSettings): void => {
    setDraft({ ...draft, ...changes });
    setOutcome({});
  };
  const report = (saving: Promise<unknown>): void =>
    void saving.then(
      () => setOutcome({ news: t('saved') }),
      (failure: Error) => setOutcome({ error: failureText(failure) }),
    );
  const forget = (): void => {
    setDraft({});
    report(onForget());
  };
  const onSubmit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const unsound = event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true]');
    const { minLength = LENGTH.min, maxLength = LENGTH.max } = draft;
    setOutcome({});
    if (unsound) unsound.focus();
    else if (minLength > maxLength) setOutcome({ error: t('minAboveMax', minLength, maxLength) });
    else report(onSave(draft));
  };

  return (
    <form ref={form} class="stack adjust" noValidate onSubmit={onSubmit}>
      <h2>{t('correctFor', isOwnPage(`${site.origin}/`) ? 'Wordroll' : site.host)}</h2>
      {(['minLength', 'maxLength'] as const).map((key) => (
        <TypedField<number | undefined>
          key={key}
          label={t(key)}
          value={draft[key]}
          onChange={(value) => change({ [key]: value })}
          parse={(text, { validity }) =>
            text === '' && !validity.badInput ? { value: undefined } : wholeIn(text, LENGTH)
          }
          error={t('wholeNumber', LENGTH.min, LENGTH.max)}
          attributes={{ type: 'number', ...LENGTH }}
        />
      ))}
      <TypedField<string | undefined>
        label={t('allowedSymbols')}
        value={draft.symbols}
        onChange={(symbols) => change({ symbols })}
        // People space such a list out; a space is rarely meant.
        parse={(text) =>
          isSubset(text, SPECIAL) ? { value: union(text.replaceAll(' ', '')) || undefined } : undefined
        }
        error={t('onlySymbols')}
        attributes={{ type: 'text', ...UNRECORDED }}
      />
      {(Object.keys(CLASSES) as ClassName[]).map((name) => (
        <Choice<Requirement | ''>
          key={name}
          label={t(`class_${name}`)}
          value={draft[name] ?? ''}
          onChange={(requirement) => change({ [name]: requirement || undefined })}
          options={[
            ['', t('asRead')],
            ...REQUIREMENTS.map((requirement): [Requirement, string] => [requirement, t(`requirement_${requirement}`)]),
          ]}
        />
      ))}
      <Check
        label={t('offerHere')}
        value={draft.offers !== false}
        onChange={(on) => change({ offers: on ? undefined : false })}
      />
      <div class="row saving">
        <p class="warning" role="alert">
          {outcome.error}
        </p>
        <button type="submit" class="primary">
          {t('saveForSite')}
        </button>
        {Object.keys(site.settings).length > 0 && (
          <button type="button" onClick={forget}>
            {t('forgetSite')}
          </button>
        )}
        <p role="status">{outcome.news}</p>
      </div>
    </form>
  );
}

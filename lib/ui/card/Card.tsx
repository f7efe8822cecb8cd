import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../extension/i18n';
import type { FillResult, Site } from '../../extension/messages';
import type { SiteSettings } from '../../extension/storage/schemas';
import type { Batch } from '../../generator/generate';
import type { Passphrase } from '../../generator/passphrase';
import type { Form, Request } from '../../generator/plan';
import type { Objection } from '../../rules/refusal/answer';
import { FitNotes } from '../parts/FitNotes';
import { Phrase } from '../parts/Phrase';
import { Quote } from '../parts/Quote';
import { Strength } from '../parts/Strength';
import { Adjust } from './Adjust';

export interface CardState {
  status: 'offered' | FillResult;
  request: Request;
  batch: Batch;
  phrase?: Passphrase;
  /** The phrase was made elsewhere, so `batch` does not describe it. */
  adopted?: boolean;
  site: Site;
  /** The field looks like one for an existing password. */
  login?: boolean;
  /** Since the fill, the page has stated a rule that the phrase breaks. */
  outdated?: boolean;
  /** What the site said of the phrase before this one. */
  objection?: Objection;
  /** The form has come back for another reason, and this is the phrase that it was sent with. */
  again?: boolean;
  /** The fields hold the phrase from before an adjustment. */
  replaces?: boolean;
  /** A confirm field was left alone, since it holds a text of its own. */
  skipped?: boolean;
  copied?: string;
  copyFailed?: boolean;
}

export interface CardActions {
  fill(): void;
  another(prefer?: Request['prefer']): void;
  makeDefault(form: Form): void;
  undo(): void;
  copy(): void;
  adjust(settings: SiteSettings): Promise<unknown>;
}

function warningsOf({ status, login, outdated, replaces, skipped, copied, copyFailed, phrase }: CardState): string[] {
  const warnings = [
    status !== 'offered' && status !== 'filled' && t(`fill_${status}`),
    login && status === 'filled' && t('loginWarning'),
    outdated && t('outdated'),
    replaces && t('replaces'),
    skipped && t('confirmSkipped'),
    copied && copied !== phrase?.text && t('staleCopy'),
    copyFailed && t('copyFailed'),
  ];
  return warnings.filter((text) => typeof text === 'string');
}

function Refusal({ objection: { sentence, cutAt, isVague } }: { objection: Objection }): JSX.Element {
  return (
    <div class="warning" role="status">
      <p>{cutAt ? t('refusedByCut', cutAt) : t('refusedLast')}</p>
      {sentence && <Quote sentence={sentence} />}
      <p>{t(isVague ? 'retryVague' : 'retryStated')}</p>
    </div>
  );
}

export function Card({
  state,
  actions,
  onClose,
}: {
  state: CardState;
  actions: CardActions;
  onClose(): void;
}): JSX.Element {
  const { status, request, batch, phrase, site } = state;
  const [adjusting, setAdjusting] = useState(false);
  const filled = status === 'filled';
  // The buttons change with a fill, so the second click of a double click would land on another one.
  const clickedIn = useRef(status);
  const ignoreSecondClick = (event: MouseEvent): void => {
    if (event.detail > 1 && clickedIn.current !== status) event.stopPropagation();
    else clickedIn.current = status;
  };
  const news = phrase && state.copied === phrase.text ? t('copiedNews') : filled ? t('fill_filled') : '';

  return (
    <div class="stack">
      <div class="body">{phrase ? <Phrase parts={phrase.parts} sealed /> : <strong>Wordroll</strong>}</div>
      {phrase && <Strength bits={phrase.bits} />}
      {state.objection && <Refusal objection={state.objection} />}
      {state.again && !filled && <p class="muted">{t('samePhrase')}</p>}
      {!state.adopted && (
        <FitNotes
          request={request}
          batch={batch}
          onPrefer={(form) => actions.another(form)}
          onDefault={(form) => actions.makeDefault(form)}
        />
      )}
      <p class="warning" role="alert">
        {warningsOf(state).join(' ') || null}
      </p>
      <p class={news ? 'muted' : 'unseen'} role="status">
        {news || (phrase && t('offerNews'))}
      </p>
      <div class="row actions" onClickCapture={ignoreSecondClick}>
        {phrase && !filled && (
          <button type="button" class="primary" onClick={() => actions.fill()}>
            {t('fill')}
          </button>
        )}
        {phrase && status !== 'offered' && (
          <button
            type="button"
            class={filled ? 'primary' : undefined}
            onClick={({ currentTarget }) => {
              currentTarget.focus();
              actions.copy();
            }}
          >
            {t('copy')}
          </button>
        )}
        {filled && (
          <button type="button" onClick={() => actions.undo()}>
            {t('undo')}
          </button>
        )}
        {phrase && (
          <button type="button" onClick={() => actions.another()}>
            {t('another')}
          </button>
        )}
        <button type="button" aria-expanded={adjusting} onClick={() => setAdjusting(!adjusting)}>
          {t('adjust')}
        </button>
      </div>
      {adjusting && <Adjust site={site} policy={batch.policy} onSave={(settings) => actions.adjust(settings)} />}
      <button type="button" class="link close" aria-label={t('close')} onClick={onClose}>
        ×
      </button>
    </div>
  );
}

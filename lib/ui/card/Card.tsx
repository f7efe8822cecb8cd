import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../extension/i18n';
import type { Objection } from '../../rules/refusal/answer';
import { FitNotes } from '../fit/FitNotes';
import { Quote } from '../fit/Quote';
import { Phrase } from '../parts/Phrase';
import { Strength } from '../parts/Strength';
import { mainRuleText } from '../text/rule-text';
import { type CardActions, type CardState, isCopyStale } from './card-state';
import { Details } from './Details';
import { Header } from './Header';

interface Props {
  state: CardState;
  actions: CardActions;
}

function warningsOf(state: CardState): string[] {
  const { status, login, outdated, replaces, skipped, copying } = state;
  const warnings = [
    status !== 'offered' && status !== 'filled' && t(`fill_${status}`),
    login && status === 'filled' && t('loginWarning'),
    outdated && t('outdated'),
    replaces && t('replaces'),
    skipped && t('confirmSkipped'),
    isCopyStale(state) && t(status === 'filled' ? 'staleCopy' : 'notTheCopy'),
    copying === 'failed' && t('copyFailed'),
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

/** One line on why the phrase is as it is. */
function Why({ state: { status, adopted, request, batch }, actions }: Props): JSX.Element | null {
  if (adopted)
    return adopted === 'chosen' || status === 'filled' ? null : <p class="muted">{t(`adopted_${adopted}`)}</p>;
  const rule = mainRuleText(batch.policy.rules);
  return (
    <FitNotes
      request={request}
      batch={batch}
      lead={
        rule
          ? t('fittedWith', rule)
          : batch.policy.rules.length + batch.policy.notices.length === 0 && status !== 'filled'
            ? t('noRulesRead')
            : ''
      }
      onPrefer={(form) => actions.another(form)}
      onDefault={(form) => actions.makeDefault(form)}
    />
  );
}

export function Card({ state, actions, onClose }: Props & { onClose(): void }): JSX.Element {
  const { status, phrase } = state;
  const [isDetailed, setDetailed] = useState(false);
  const filled = status === 'filled';
  // The buttons change with a fill, so the second click of a double click would land on another one.
  const clickedIn = useRef(status);
  const ignoreSecondClick = (event: MouseEvent): void => {
    if (event.detail > 1 && clickedIn.current !== status) event.stopPropagation();
    else clickedIn.current = status;
  };
  const isCopied = state.copying === 'done' && !isCopyStale(state);
  const news = isCopied ? t('copiedNews') : filled ? t('fill_filled') : '';

  return (
    <div class="stack" onClickCapture={ignoreSecondClick}>
      <Header onClose={onClose} />
      {phrase && <Phrase parts={phrase.parts} sealed />}
      {phrase && <Strength bits={phrase.bits} />}
      {state.objection && <Refusal objection={state.objection} />}
      <Why state={state} actions={actions} />
      <p class="warning" role="alert">
        {warningsOf(state).join(' ') || null}
      </p>
      <div class={news ? 'news' : 'unseen'}>
        <p role="status">{news || (phrase && t('offerNews'))}</p>
        {news && (
          <div class="row links">
            <button type="button" class="link" onClick={() => actions.enlarge()}>
              {t('largeType')}
            </button>
            <button type="button" class="link" onClick={() => actions.practise()}>
              {t('practice')}
            </button>
          </div>
        )}
      </div>
      <div class="row actions">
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
        <button type="button" class="link more" aria-expanded={isDetailed} onClick={() => setDetailed(!isDetailed)}>
          {t('details')}
        </button>
      </div>
      {isDetailed && <Details state={state} actions={actions} />}
    </div>
  );
}

import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { OPAQUE } from '../../extension/addresses';
import { t } from '../../extension/i18n';
import { isCopyStale, isOnlyChoice, isOutdated, type Offer } from '../../extension/offer/offer';
import { FitNotes } from '../fit/FitNotes';
import { LastWord } from '../fit/LastWord';
import { Phrase } from '../parts/Phrase';
import { Strength } from '../parts/Strength';
import { resultText, takenText } from '../text/fill-result';
import { mainRuleText } from '../text/rule-text';
import { Cause } from './Cause';
import type { CardActions } from './card-actions';
import { Details } from './Details';
import { Header } from './Header';

interface Props {
  offer: Offer;
  actions: CardActions;
}

function findWarnings(offer: Offer): string[] {
  const { stage, source, inputs, ownCopy, phrase } = offer;
  const warnings = [
    offer.stage !== 'offered' && offer.result.kind !== 'filled' && resultText(offer.result),
    stage === 'filled' && inputs.role === 'current' && source === 'drawn' && t('loginWarning'),
    stage !== 'failed' && isOutdated(offer) && t('outdated'),
    isCopyStale(offer) && t(stage === 'filled' ? 'staleCopy' : 'notTheCopy'),
    ownCopy?.id === phrase?.id && ownCopy?.isDone === false && t('copyFailed'),
  ];
  return warnings.filter((text) => typeof text === 'string');
}

function findNews(offer: Offer): string {
  const { ownCopy, phrase } = offer;
  if (ownCopy?.isDone && ownCopy.id === phrase?.id && !isCopyStale(offer)) return takenText('copied', phrase.purpose);
  return offer.stage === 'filled' && offer.result.kind === 'filled' ? takenText('filled', phrase?.purpose) : '';
}

/** A screen reader speaks the phrase only when it is asked to in this way. */
function focusPhraseOnHome(event: TargetedKeyboardEvent<HTMLElement>): void {
  if (event.key !== 'Home') return;
  event.preventDefault();
  event.currentTarget.parentElement?.querySelector<HTMLElement>('.phrase')?.focus();
}

/** One line on why the phrase is as it is. */
function Why({ offer: { stage, source, request, batch }, actions }: Props): JSX.Element | null {
  if (source === 'chosen' || source === 'again') return null;
  if (source !== 'drawn') return stage === 'filled' ? null : <p class="muted">{t(`adopted_${source}`)}</p>;
  const rule = mainRuleText(batch.policy.rules);
  return (
    <FitNotes
      request={request}
      batch={batch}
      lead={rule && t('fittedWith', rule)}
      onPrefer={(form) => actions.another({ form })}
      onFollow={() => actions.another({ followsProse: true })}
      onDefault={(form) => actions.makeDefault(form)}
    />
  );
}

/** `isCutOff` says that an update has ended the worker, and Recent with it. */
export function Card({ isCutOff, onClose, ...props }: Props & { isCutOff: boolean; onClose(): void }): JSX.Element {
  const { offer, actions } = props;
  const { stage, phrase, inputs } = offer;
  const [isDetailed, setDetailed] = useState(false);
  const isFilled = stage === 'filled';
  // The buttons change with a fill, so the second click of a double click would land on another one.
  const clickedIn = useRef(stage);
  const ignoreSecondClick = (event: MouseEvent): void => {
    if (event.detail > 1 && clickedIn.current !== stage) event.stopPropagation();
    else clickedIn.current = stage;
  };
  const news = findNews(offer);
  const { size: offered } = useRef(new Set()).current.add(phrase?.id);
  // The phrases are numbered, since a screen reader does not say the same words twice running.
  const offerText = offered === 1 ? t('offerKeys') : `${t('offerChanged')} (${offered})`;
  const button = (name: 'fill' | 'copy' | 'undo' | 'another', isPrimary = false): JSX.Element => (
    <button
      type="button"
      key={name}
      class={isPrimary ? 'primary' : undefined}
      onClick={({ currentTarget }) => {
        // Nothing can be copied while the caret is in a password field.
        if (name === 'copy') currentTarget.focus();
        actions[name]();
      }}
    >
      {t(name)}
    </button>
  );

  return (
    <div class="stack" onClickCapture={ignoreSecondClick}>
      <Header purpose={phrase?.purpose} onClose={onClose} />
      {phrase && <Phrase parts={phrase.parts} sealed />}
      {phrase && <Strength {...phrase} />}
      {offer.stage === 'offered' && offer.cause && <Cause cause={offer.cause} {...props} />}
      {!isCutOff && <Why {...props} />}
      <p class="warning" role="alert">
        {[...findWarnings(offer), ...(isCutOff ? [t('cardCutOff')] : [])].join(' ') || null}
      </p>
      <div class={news ? 'news' : 'unseen'}>
        <p role="status">{news || (phrase && stage === 'offered' && offerText)}</p>
        {news && phrase && phrase.purpose !== 'username' && !isCutOff && (
          <div class="row links">
            <button type="button" class="link" onClick={() => actions.open('shown')}>
              {t(phrase.purpose === 'wifi' ? 'wifiSlip' : 'largeType')}
            </button>
            <button type="button" class="link" onClick={() => actions.open('practised')}>
              {t('practice')}
            </button>
            {isFilled && inputs.role === 'new' && inputs.site.origin !== OPAQUE && (
              <LastWord fate="filled" isRuled={false} onRule={(ruling) => actions.rule({ ...ruling, id: phrase.id })} />
            )}
          </div>
        )}
      </div>
      {/* In a toolbar, a screen reader leaves the arrow keys to the card. */}
      <div class="row actions" role="toolbar" aria-label={t('homeReadsPhrase')} onKeyDown={focusPhraseOnHome}>
        {phrase && !isFilled && button('fill', true)}
        {phrase && (stage !== 'offered' || offer.source === 'again') && button('copy', isFilled)}
        {isFilled && !isCutOff && button('undo')}
        {phrase && !isCutOff && !isOnlyChoice(offer) && button('another')}
        {!isCutOff && (
          <button type="button" class="link more" aria-expanded={isDetailed} onClick={() => setDetailed(!isDetailed)}>
            {t('details')}
          </button>
        )}
      </div>
      {isDetailed && !isCutOff && <Details {...props} />}
    </div>
  );
}

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type MessageKey, t } from '../../extension/i18n';
import type { Offer, Cause as OfferCause } from '../../extension/offer/offer';
import { requestFor } from '../../extension/offer/reduce';
import type { LastFill } from '../../extension/record/views';
import { settle } from '../../generator/settle';
import { foldRules } from '../../rules/limits';
import { LastWord } from '../fit/LastWord';
import { Quote } from '../fit/Quote';
import { bitsText } from '../text/figures';
import type { CardActions } from './card-actions';

interface Props {
  offer: Offer;
  actions: CardActions;
}

/** What came of the last phrase, and how the one on offer follows from that. */
export function Cause({ cause, ...props }: Props & { cause: OfferCause }): JSX.Element {
  if (cause.kind === 'answer') return <Answer last={cause.last} {...props} />;
  return (
    <p class="warning" role="status">
      {cause.kind === 'cut' ? `${t('refusedByCut', cause.length)} ${t('retryStated')}` : t('replaces')}
    </p>
  );
}

function describeAnswer({ outcome, isRuled }: LastFill): { said: MessageKey; sentence?: string; isVague?: boolean } {
  if (outcome.kind === 'refused') return { said: isRuled ? 'after_ruled' : 'after_refused', ...outcome.objection };
  if (outcome.kind === 'filled') return { said: 'after_objected', ...outcome.objected?.objection };
  if (outcome.kind === 'heldUp')
    return { said: outcome.isBare ? 'after_error' : 'after_heldUp', sentence: outcome.sentence };
  if (outcome.kind === 'accepted') return { said: isRuled ? 'after_worked' : 'after_accepted' };
  return { said: 'after_unknown' };
}

function Answer({ last, offer, actions }: Props & { last: LastFill }): JSX.Element {
  const { said, sentence, isVague } = describeAnswer(last);
  const { kind } = last.outcome;
  const isSetback = kind === 'refused' || kind === 'filled';
  const isGuessed = offer.batch.policy.rules.some(({ origin }) => origin === 'guess');
  const changed =
    isGuessed && (isVague || kind === 'heldUp') ? 'retryGuessed' : isSetback && !isVague ? 'retryStated' : 'retryFresh';
  const next = offer.source === 'again' ? 'retrySame' : offer.source === 'drawn' && offer.phrase && changed;
  const earlier = (kind === 'unknown' || kind === 'heldUp') && last.id !== offer.phrase?.id && last.phrase;
  return (
    <>
      <div class={isSetback ? 'warning' : 'muted'} role="status">
        <p>{t(said)}</p>
        {sentence && <Quote sentence={sentence} />}
        {next && <p>{t(next)}</p>}
      </div>
      <div class="row links">
        {earlier && (
          <button type="button" class="link" onClick={() => actions.adopt(earlier, 'again')}>
            {t('useLast')}
          </button>
        )}
        <Shorter offer={offer} actions={actions} />
        {kind !== 'filled' && (
          <LastWord fate={kind} isRuled={last.isRuled} onRule={(ruling) => actions.rule({ ...ruling, id: last.id })} />
        )}
      </div>
    </>
  );
}

/** Once the strong shapes have been refused, the weaker ones that a site may silently insist on. */
function Shorter({ offer: { inputs }, actions }: Props): JSX.Element {
  const choices = useMemo(
    () => (inputs.sources.shorter ?? []).map((shape) => ({ shape, fit: settle(requestFor(inputs, { shape })).fit })),
    [inputs],
  );
  return (
    <>
      {choices.map(
        ({ shape, fit }, place) =>
          'plan' in fit && (
            <button type="button" class="link" key={place} onClick={() => actions.another({ shape })}>
              {t('tryShorter', foldRules(shape.rules).maxLength)} ({bitsText(fit.plan.bits)})
            </button>
          ),
      )}
    </>
  );
}

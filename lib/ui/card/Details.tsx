import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { OPAQUE } from '../../extension/addresses';
import { t } from '../../extension/i18n';
import type { Offer } from '../../extension/offer/offer';
import type { SiteSettings } from '../../extension/storage/schemas';
import { toggled } from '../../rules/dismissal';
import { RuleDetails } from '../fit/RuleDetails';
import { failureText } from '../text/failure';
import { Adjust } from './Adjust';
import type { CardActions } from './card-actions';

/** The rules with their origins, and the way to correct them. */
export function Details({ offer, actions }: { offer: Offer; actions: CardActions }): JSX.Element {
  const {
    inputs: { site },
    request,
    batch,
    source,
  } = offer;
  const [adjusting, setAdjusting] = useState(false);
  // A second dismissal may come before the first has come back from storage.
  const [dismissed, setDismissed] = useState(site.settings.dismissed);
  const [failure, setFailure] = useState('');
  const save = (settings: SiteSettings): Promise<unknown> => {
    setDismissed(settings.dismissed);
    return actions.adjust(Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined)));
  };
  const toggle = (key: string): void => {
    const keys = toggled(dismissed ?? [], key);
    save({ ...site.settings, dismissed: keys.length > 0 ? keys : undefined }).then(
      () => setFailure(''),
      (error: Error) => setFailure(failureText(error)),
    );
  };
  const rules = { request: source === 'drawn' ? request : undefined, batch };
  if (site.origin === OPAQUE)
    return (
      <div class="stack details">
        <RuleDetails {...rules} />
        <p class="muted">{t('sandboxedFrame')}</p>
      </div>
    );
  return (
    <div class="stack details">
      <RuleDetails {...rules} onToggle={toggle} />
      {failure && (
        <p class="warning" role="alert">
          {failure}
        </p>
      )}
      <div class="row links">
        <button type="button" class="link" aria-expanded={adjusting} onClick={() => setAdjusting(!adjusting)}>
          {t('adjust')}
        </button>
      </div>
      {adjusting && <Adjust site={site} onSave={(draft) => save({ ...draft, dismissed })} onForget={() => save({})} />}
    </div>
  );
}

import type { FillResult, LastCopy, Site } from '../../extension/messages';
import type { ShownPhrase } from '../../extension/recent-entries';
import type { SiteSettings } from '../../extension/storage/schemas';
import type { Batch } from '../../generator/generate';
import type { Form, Request } from '../../generator/plan';
import type { Objection } from '../../rules/refusal/answer';

export interface CardState {
  status: 'offered' | FillResult;
  request: Request;
  batch: Batch;
  phrase?: ShownPhrase;
  /**
   * The phrase was made elsewhere, so `batch` does not describe it. It was `chosen` in the popup or on an earlier step,
   * was just `copied`, or is offered `again` since its form has come back for another reason.
   */
  adopted?: 'chosen' | 'copied' | 'again';
  site: Site;
  /** The field looks like one for an existing password. */
  login?: boolean;
  /** The page states a rule that the phrase breaks. */
  outdated?: boolean;
  /** What the site said of the phrase before this one. */
  objection?: Objection;
  /** The fields hold the phrase from before an adjustment. */
  replaces?: boolean;
  /** A confirm field was left alone, since it holds a text of its own. */
  skipped?: boolean;
  lastCopy?: LastCopy;
  /** What came of the card's own Copy, until the next step. */
  copying?: 'done' | 'failed';
}

export interface CardActions {
  fill(): void;
  another(prefer?: Request['prefer']): void;
  makeDefault(form: Form): void;
  undo(): void;
  copy(): void;
  enlarge(): void;
  practise(): void;
  adjust(settings: SiteSettings): Promise<unknown>;
}

/** The clipboard differs from the form, or a phrase that was copied for this form differs from the one on offer. */
export function isCopyStale({ lastCopy, phrase, status }: CardState): boolean {
  return lastCopy !== undefined && lastCopy.id !== phrase?.id && (status === 'filled' || lastCopy.phrase !== undefined);
}

import { askWorker } from '../../extension/messages';
import type { PhraseEvent, ShownPhrase } from '../../extension/recent-entries';
import { isWriting } from '../dom/write-field';
import type { Fill } from './fill';

export function remember(event: PhraseEvent): void {
  void askWorker('rememberOwn', { event });
}

/** Tells Recent which phrase is in a group of fields, and what becomes of it. */
export class FillRecord {
  readonly #fill: Fill;
  #current?: { id: string; controller: AbortController };

  constructor(fill: Fill) {
    this.#fill = fill;
  }

  begin(phrase: ShownPhrase): void {
    this.#current?.controller.abort();
    const controller = new AbortController();
    this.#current = { id: phrase.id, controller };
    remember({ action: 'filled', phrases: [phrase] });
    // A field that the page has emptied since was sent with the phrase, and typing there replaces nothing.
    const onEdit = ({ isTrusted }: Event): unknown =>
      isTrusted && !isWriting() && this.isStanding && this.end('replaced');
    for (const field of this.#fill.fields) field.addEventListener('beforeinput', onEdit, { signal: controller.signal });
  }

  get isStanding(): boolean {
    return this.#current !== undefined && this.#fill.check() === 'filled';
  }

  end(action: 'undone' | 'replaced' | 'lost'): void {
    if (!this.#current) return;
    remember({ action, id: this.#current.id });
    this.#current.controller.abort();
    this.#current = undefined;
  }
}

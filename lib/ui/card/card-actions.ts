import type { Ruling } from '../../extension/messages';
import type { Source, Wish } from '../../extension/offer/offer';
import type { ShownPhrase } from '../../extension/record/record';
import type { SiteSettings } from '../../extension/storage/schemas';
import type { Form } from '../../generator/plan';

export interface CardActions {
  fill(): void;
  another(wish?: Wish): void;
  adopt(phrase: ShownPhrase, source: Source): void;
  makeDefault(form: Form): void;
  undo(): void;
  copy(): void;
  /** Opens the phrase in large type, or in practice. */
  open(way: 'shown' | 'practised'): void;
  rule(ruling: Ruling): Promise<unknown>;
  adjust(settings: SiteSettings): Promise<unknown>;
}

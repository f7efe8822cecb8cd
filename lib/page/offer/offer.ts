import { copyText } from '../../extension/copy';
import { askWorker, type FillResult } from '../../extension/messages';
import type { SiteSettings } from '../../extension/storage/schemas';
import { generate } from '../../generator/generate';
import type { Passphrase } from '../../generator/passphrase';
import type { Form, Request } from '../../generator/plan';
import { randomFrom } from '../../generator/random';
import { settle } from '../../generator/settle';
import { checkerFor } from '../../rules/check';
import { limitsOf } from '../../rules/limits';
import type { CardActions, CardState } from '../../ui/card/Card';
import { statementOf } from '../detect/field-rules';
import { groupOf, successorOf } from '../detect/group';
import type { TextField } from '../dom/write-field';
import { Fill } from './fill';
import { loadPolicy, type OfferInputs } from './inputs';

const random = randomFrom(crypto);
const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** One phrase for one group of fields, from being offered to being filled, changed or undone. */
export class Offer implements CardActions {
  readonly written = new Fill();
  state!: CardState;
  onChange: () => void = () => undefined;
  #field: TextField;
  readonly #root: Node;
  #inputs: OfferInputs;
  #prefer: Request['prefer'];

  constructor(field: TextField, inputs: OfferInputs) {
    this.#field = field;
    this.#root = field.getRootNode();
    this.#inputs = inputs;
    this.#draw();
  }

  /** The field that the card belongs to, followed through the page's redrawing of it. */
  get field(): TextField {
    this.#field = successorOf(this.#field, this.#root);
    return this.#field;
  }

  /** Writes exactly the phrase that is shown. */
  fill(): FillResult {
    const { phrase, adopted } = this.state;
    if (!phrase) return 'refused';
    const group = groupOf(this.field);
    const result = this.written.put(phrase.text, group);
    // Remembered at once: the page may submit itself before the value can be read back.
    if (result !== 'readOnly') void askWorker('rememberOwn', { text: phrase.text, action: 'filled' });
    this.#settle(result, { login: group.role === 'current' && !adopted });
    return result;
  }

  /** Takes a phrase that was made elsewhere in place of its own. */
  adopt(phrase: Passphrase): void {
    this.#update({ phrase, adopted: true, outdated: false });
  }

  another(prefer = this.#prefer): void {
    const wasFilled = this.state.status === 'filled';
    this.#prefer = prefer;
    this.#draw();
    if (wasFilled && this.fill() === 'refused') this.undo();
  }

  undo(): void {
    this.written.undo();
    this.#update({ status: 'offered' });
  }

  async copy(): Promise<void> {
    const text = this.state.phrase?.text;
    if (!text) return;
    void askWorker('rememberOwn', { text, action: 'copied' });
    const done = await copyText(text);
    this.#update({ copied: done ? text : this.state.copied, copyFailed: !done });
  }

  makeDefault(belowFloor: Form): void {
    void askWorker('saveBelowFloor', { belowFloor });
  }

  adjust(settings: SiteSettings): Promise<unknown> {
    return askWorker('saveOwnSite', { settings });
  }

  /** New settings replace a phrase on offer. One that is filled changes only for this site's own adjustment. */
  reconfigure(inputs: OfferInputs): void {
    const before = this.#inputs;
    this.#inputs = inputs;
    const adjusted = !same({ ...before.site.settings, offers: false }, { ...inputs.site.settings, offers: false });
    // A form that is on screen already stays when it becomes the default.
    const styleOf = ({ preferences }: OfferInputs): unknown => ({
      ...preferences,
      belowFloor: this.#prefer ?? preferences.belowFloor,
    });
    const restyled = !same(styleOf(before), styleOf(inputs)) || before.list !== inputs.list;
    if (adjusted || (restyled && this.state.status !== 'filled')) this.another();
    else
      this.#update({
        site: inputs.site,
        request: { ...this.state.request, belowFloor: inputs.preferences.belowFloor },
      });
  }

  /** Looks at a fill again: for fields that have appeared since, and for a value that did not stay. */
  checkFill(): void {
    if (this.state.status !== 'filled') return;
    this.written.follow(this.#root);
    this.written.catchUp(this.field);
    if (this.written.check() === 'lost') this.#settle('lost');
  }

  /** Looks for rules that the page has stated since: hints on focus, errors after an attempt. */
  async checkRules(): Promise<void> {
    const statement = statementOf(groupOf(this.field));
    if (same(statement, this.#inputs.statement)) return;
    const policy = await loadPolicy(statement);
    const changed = !same(policy, this.#inputs.policy);
    this.#inputs = { ...this.#inputs, statement, policy };
    if (!changed) return;

    const { status, phrase, request, batch, adopted } = this.state;
    // A rule that a new phrase would not follow either is no reason to call this one outdated.
    const settled = settle({ ...request, policy }).policy;
    const fits = phrase !== undefined && checkerFor(limitsOf(settled.rules)).accepts(phrase.text);
    if (status !== 'filled' && !adopted && !fits) this.#draw();
    else this.#update({ batch: { ...batch, policy: settled }, outdated: !fits });
  }

  #settle(status: FillResult, changes: Partial<CardState> = {}): void {
    // A part of a phrase is weaker than the figure shown, and is not what Recent holds.
    if (status === 'lost') this.written.undo();
    this.#update({ status, ...changes });
  }

  #draw(): void {
    const { preferences: recipe, site, list, fallback, policy } = this.#inputs;
    const { floor, belowFloor, addCapitalAndDigit } = recipe;
    const request = { recipe, list, fallback, policy, floor, belowFloor, addCapitalAndDigit, prefer: this.#prefer };
    const batch = generate(request, 1, random);
    this.state = { status: 'offered', request, batch, phrase: batch.phrases[0], site, copied: this.state?.copied };
    this.onChange();
  }

  #update(changes: Partial<CardState>): void {
    this.state = { ...this.state, ...changes };
    this.onChange();
  }
}

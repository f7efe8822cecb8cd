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
import type { Policy } from '../../rules/policy';
import type { Objection } from '../../rules/refusal/answer';
import type { CardActions, CardState } from '../../ui/card/Card';
import { statementOf } from '../detect/field-rules';
import { groupOf, successorOf, wantsPhrase } from '../detect/group';
import type { TextField } from '../dom/write-field';
import { Fill } from './fill';
import { loadPolicy, type OfferInputs } from './inputs';
import { type FillWatch, watchFill } from './watch-fill';

const random = randomFrom(crypto);
const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** One phrase for one group of fields, from being offered to being filled, changed or undone. */
export class Offer implements CardActions {
  readonly written = new Fill();
  state!: CardState;
  onChange: () => void = () => undefined;
  /** Called when the page has dropped or cut a fill, which the user must see even if the card has closed. */
  onLoss: () => void = () => undefined;
  #watch?: FillWatch & { controller: AbortController };
  #field: TextField;
  readonly #root: Node;
  #inputs: OfferInputs;
  #prefer: Request['prefer'];
  /** The next change of the site's adjustment was made on this card. */
  #isAdjusting = false;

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

  /** Whether a field is one of those that hold this offer's phrase, or the one that it is to replace. */
  isIn(field: Element): boolean {
    this.written.follow(this.#root);
    return this.written.fields.includes(field as TextField) && this.written.check() === 'filled';
  }

  /** Writes exactly the phrase that is shown. */
  async fill(): Promise<FillResult> {
    const { phrase, adopted } = this.state;
    if (!phrase || this.written.writing) return 'refused';
    const group = groupOf(this.field);
    const watch = this.#watchAnew(wantsPhrase(group));
    const result = await this.written.put(phrase.text, group);
    // Remembered at once: the page may submit itself before the value can be read back.
    if (result !== 'readOnly') void askWorker('rememberOwn', { text: phrase.text, action: 'filled' });
    if (result === 'lost') {
      await this.#onLost();
      return result;
    }
    if (result === 'filled') watch?.onFilled();
    const login = group.role === 'current' && !adopted;
    this.#update({ status: result, login, skipped: this.written.skipped, objection: undefined, replaces: false });
    return result;
  }

  /** Takes a phrase that was made elsewhere in place of its own. `again` says that a form has come back without it. */
  adopt(phrase: Passphrase, again = false): void {
    this.#update({ phrase, adopted: true, again, outdated: false, objection: undefined });
  }

  /** Takes over a phrase that a page has echoed, as if it had just been filled. */
  resume(phrase: Passphrase): void {
    this.adopt(phrase);
    this.written.resume(phrase.text, groupOf(this.field));
    this.#watchAnew(true)?.onFilled();
    this.#update({ status: 'filled' });
  }

  /** Offers the best next try, and leaves the fields as they are. */
  retry(objection: Objection | undefined, inputs = this.#inputs): void {
    this.#watchAnew(false);
    [this.#inputs, this.#prefer] = [inputs, undefined];
    this.#draw({ objection: objection ?? { isVague: true } });
  }

  onReturn(): Promise<void> | undefined {
    return this.#watch?.onReturn();
  }

  async another(prefer = this.#prefer): Promise<void> {
    const { status, objection, replaces } = this.state;
    this.#prefer = prefer;
    this.#draw({ objection, replaces });
    if (status === 'filled' && (await this.fill()) === 'refused') await this.undo();
  }

  async undo(): Promise<void> {
    this.#watchAnew(false);
    void askWorker('formChanged', {});
    await this.written.undo();
    this.#update({ status: 'offered', skipped: false });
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
    this.#isAdjusting = true;
    return askWorker('saveOwnSite', { settings });
  }

  /** New settings replace a phrase on offer. A filled one stays in its fields: after an adjustment that it breaks, or that was made here, another is offered. */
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
    const { status, objection, replaces, request } = this.state;
    const settled = this.#settle(inputs.policy);
    const redraws =
      status === 'filled' ? adjusted && (this.#isAdjusting || !this.#meets(settled)) : adjusted || restyled;
    this.#isAdjusting = false;
    if (redraws) this.#draw({ objection, replaces: replaces || status === 'filled' });
    else {
      const batch = { ...this.state.batch, policy: settled };
      this.#update({ site: inputs.site, batch, request: { ...request, belowFloor: inputs.preferences.belowFloor } });
    }
  }

  /** Looks at a fill again: for fields that have appeared since, and for a value that did not stay. */
  checkFill(): void {
    if (this.state.status !== 'filled' || this.written.writing) return;
    this.written.follow(this.#root);
    this.written.catchUp(this.field);
    if (this.written.check() === 'lost') void this.#onLost();
  }

  /** Looks for rules that the page has stated since: hints on focus, errors after an attempt. */
  async checkRules(): Promise<void> {
    const statement = statementOf(groupOf(this.field));
    if (same(statement, this.#inputs.statement)) return;
    const policy = await loadPolicy(statement);
    const changed = !same(policy, this.#inputs.policy);
    this.#inputs = { ...this.#inputs, statement, policy };
    if (!changed) return;

    const { status, batch, adopted, objection, replaces } = this.state;
    const settled = this.#settle(policy);
    const fits = this.#meets(settled);
    if (status !== 'filled' && !adopted && !fits) this.#draw({ objection, replaces });
    else this.#update({ batch: { ...batch, policy: settled }, outdated: !fits });
  }

  /** A rule that a new phrase would not follow either is no reason to replace this one. */
  #settle(policy: Policy): Policy {
    return settle({ ...this.state.request, policy }).policy;
  }

  #meets({ rules }: Policy): boolean {
    const { phrase } = this.state;
    // A guess binds the next try, and says nothing against a phrase that was made without it.
    const stated = rules.filter(({ origin }) => origin !== 'guess');
    return phrase !== undefined && checkerFor(limitsOf(stated)).accepts(phrase.text);
  }

  /** Ends the watch on the last fill, and starts one for the next if it is wanted. */
  #watchAnew(isWanted: boolean): FillWatch | undefined {
    this.#watch?.controller.abort();
    const controller = new AbortController();
    this.#watch = isWanted ? { ...watchFill(this, controller.signal), controller } : undefined;
    return this.#watch;
  }

  /** A part of a phrase is weaker than the figure shown, and is not what Recent holds, so it is taken out. */
  async #onLost(): Promise<void> {
    const { cutAt } = this.written;
    this.#watchAnew(false);
    this.#update({ status: 'lost' });
    this.onLoss();
    void askWorker('formChanged', {});
    await this.written.undo();
    if (!cutAt) return;
    await askWorker('cut', { length: cutAt });
    this.retry({ cutAt }, { ...this.#inputs, policy: await loadPolicy(this.#inputs.statement) });
  }

  #draw(kept: Pick<CardState, 'objection' | 'replaces'> = {}): void {
    const { preferences: recipe, site, list, fallback, policy } = this.#inputs;
    const { floor, belowFloor, addCapitalAndDigit } = recipe;
    const request = { recipe, list, fallback, policy, floor, belowFloor, addCapitalAndDigit, prefer: this.#prefer };
    const batch = generate(request, 1, random);
    this.state = {
      status: 'offered',
      request,
      batch,
      phrase: batch.phrases[0],
      site,
      copied: this.state?.copied,
      ...kept,
    };
    this.onChange();
  }

  #update(changes: Partial<CardState>): void {
    this.state = { ...this.state, ...changes };
    this.onChange();
  }
}

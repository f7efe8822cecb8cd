import { piecesOf } from '../../dice/practice';
import { copyText } from '../../extension/copy';
import { askWorker, type FillResult } from '../../extension/messages';
import { type ShownPhrase, withId } from '../../extension/recent-entries';
import type { SiteSettings } from '../../extension/storage/schemas';
import { generate } from '../../generator/generate';
import type { Form, Request } from '../../generator/plan';
import { randomFrom } from '../../generator/random';
import { settle } from '../../generator/settle';
import type { Policy } from '../../rules/policy';
import type { Objection } from '../../rules/refusal/answer';
import type { CardActions, CardState } from '../../ui/card/card-state';
import { statementOf } from '../detect/field-rules';
import { groupOf, successorOf, wantsPhrase } from '../detect/group';
import type { TextField } from '../dom/write-field';
import { changesBetween, meets, same } from './changes';
import { Fill } from './fill';
import { FillRecord, remember } from './fill-record';
import { loadPolicy, type OfferInputs } from './inputs';
import { type FillWatch, watchFill } from './watch-fill';

const random = randomFrom(crypto);

/** One phrase for one group of fields, from being offered to being filled, changed or undone. */
export class Offer implements CardActions {
  readonly written = new Fill();
  readonly #record = new FillRecord(this.written);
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
  /** When the user last chose a phrase. One that was copied before then is not offered. */
  #chosenAt = 0;

  constructor(field: TextField, inputs: OfferInputs) {
    this.#field = field;
    this.#root = field.getRootNode();
    this.#inputs = inputs;
    this.#draw();
    this.#offerCopy();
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
    const replaces = this.#record.isStanding;
    const result = await this.written.put(phrase.text, group);
    if (replaces && result !== 'readOnly') this.#record.end('replaced');
    // Remembered at once: the page may submit itself before the value can be read back.
    if (result !== 'readOnly') this.#record.begin(phrase);
    if (result === 'lost') {
      await this.#onLost();
      return result;
    }
    if (result === 'filled') watch?.onFilled();
    const login = group.role === 'current' && !adopted;
    this.#update({
      status: result,
      login,
      skipped: this.written.skipped,
      objection: undefined,
      replaces: false,
      copying: undefined,
    });
    return result;
  }

  /** Takes a phrase that was made elsewhere in place of its own. */
  adopt(phrase: ShownPhrase, adopted: CardState['adopted'] = 'chosen'): void {
    this.#chosenAt = Date.now();
    const outdated = wantsPhrase(groupOf(this.field)) && !meets(phrase, this.state.batch.policy);
    this.#update({ phrase, adopted, outdated, objection: undefined, copying: undefined });
  }

  /** Takes over a phrase that a page has echoed, as if it had just been filled. */
  resume(phrase: ShownPhrase): void {
    this.adopt(phrase);
    this.written.resume(phrase.text, groupOf(this.field));
    this.#record.begin(phrase);
    this.#watchAnew(true)?.onFilled();
    this.#update({ status: 'filled' });
  }

  /** Offers the best next try, and leaves the fields as they are. */
  retry(objection: Objection | undefined, inputs = this.#inputs): void {
    this.#watchAnew(false);
    [this.#inputs, this.#prefer] = [inputs, undefined];
    this.#draw({ objection: objection ?? { isVague: true } });
    this.#offerCopy();
  }

  onReturn(): Promise<void> | undefined {
    return this.#watch?.onReturn();
  }

  async another(prefer = this.#prefer): Promise<void> {
    const { status, objection, replaces } = this.state;
    [this.#prefer, this.#chosenAt] = [prefer, Date.now()];
    this.#draw({ objection, replaces });
    if (status === 'filled' && (await this.fill()) === 'refused') await this.undo();
  }

  async undo(): Promise<void> {
    this.#watchAnew(false);
    void askWorker('formChanged', {});
    this.#record.end('undone');
    await this.written.undo();
    this.#update({ status: 'offered', skipped: false, copying: undefined });
    this.#offerCopy();
  }

  async copy(): Promise<void> {
    const { phrase } = this.state;
    if (!phrase) return;
    const lastCopy = { time: Date.now(), id: phrase.id, phrase };
    remember({ action: 'copied', phrases: [phrase] });
    if (await copyText(phrase.text)) return this.#update({ lastCopy, copying: 'done' });
    remember({ action: 'notCopied', id: phrase.id });
    this.#update({ copying: 'failed', lastCopy: undefined });
  }

  enlarge(): void {
    void askWorker('enlarge', { parts: this.state.phrase?.parts ?? [], host: this.state.site.host });
  }

  practise(): void {
    void askWorker('practise', { pieces: piecesOf(this.state.phrase?.parts ?? []) });
  }

  makeDefault(belowFloor: Form): void {
    void askWorker('saveBelowFloor', { belowFloor });
  }

  adjust(settings: SiteSettings): Promise<unknown> {
    this.#isAdjusting = true;
    return askWorker('saveOwnSite', { settings });
  }

  /**
   * New settings and pasted rules replace a phrase on offer. A filled one stays in its fields: after an adjustment that it
   * breaks, or that was made here, another is offered.
   */
  reconfigure(inputs: OfferInputs): void {
    const before = this.#inputs;
    this.#inputs = inputs;
    const { adjusted, restyled } = changesBetween(before, inputs, this.#prefer);
    const { status, objection, replaces, phrase, adopted } = this.state;
    const settled = this.#settle(inputs.policy);
    const fits = meets(phrase, settled);
    // The user may have saved a phrase that was filled or made elsewhere.
    const redraws = status === 'filled' || adopted ? adjusted && (this.#isAdjusting || !fits) : adjusted || restyled;
    if (this.#isAdjusting && adjusted) this.#chosenAt = Date.now();
    this.#isAdjusting = false;
    if (redraws) this.#draw({ objection, replaces: replaces || status === 'filled' });
    else if (!same(before.policy, inputs.policy)) this.#onRules(settled);
    const { belowFloor } = inputs.preferences;
    const { request } = this.state;
    this.#update({
      site: inputs.site,
      lastCopy: this.#lastCopy(),
      request: request.belowFloor === belowFloor ? request : { ...request, belowFloor },
    });
    this.#offerCopy();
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
    if (changed) this.#onRules(this.#settle(policy));
  }

  #onRules(policy: Policy): void {
    const { status, batch, adopted, objection, replaces, phrase } = this.state;
    const fits = meets(phrase, policy);
    if (status !== 'filled' && !adopted && !fits) this.#draw({ objection, replaces });
    else this.#update({ batch: { ...batch, policy }, outdated: !fits });
  }

  /** The worker's news of a copy may be older than the card's own. */
  #lastCopy(): CardState['lastCopy'] {
    const [own, told] = [this.state?.lastCopy, this.#inputs.lastCopy];
    return own && own.time > (told?.time ?? 0) ? own : told;
  }

  /** Offers the phrase that was just copied for this site, so that the clipboard and the form get the same. */
  #offerCopy(): void {
    const { status, lastCopy, batch, objection, phrase } = this.state;
    const copied = lastCopy && lastCopy.time > this.#chosenAt ? lastCopy.phrase : undefined;
    if (status !== 'offered' || !copied || copied.id === phrase?.id) return;
    if (meets(copied, batch.policy, objection !== undefined)) this.adopt(copied, 'copied');
  }

  /** A rule that a new phrase would not follow either is no reason to replace this one. */
  #settle(policy: Policy): Policy {
    return settle({ ...this.state.request, policy }).policy;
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
    this.#record.end('lost');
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
      phrase: batch.phrases.map(withId)[0],
      site,
      lastCopy: this.#lastCopy(),
      ...kept,
    };
    this.onChange();
  }

  #update(changes: Partial<CardState>): void {
    this.state = { ...this.state, ...changes };
    this.onChange();
  }
}

import { askWorker } from '../../extension/ask-worker';
import { copyText } from '../../extension/copy';
import type { Context, FillResult, Ruling } from '../../extension/messages';
import { isOnlyChoice, type Offer, type OfferInputs, type Source, type Wish } from '../../extension/offer/offer';
import { isSame, type OfferEvent, reduceOffer, startOffer } from '../../extension/offer/reduce';
import type { ShownPhrase } from '../../extension/record/record';
import type { SiteSettings } from '../../extension/storage/schemas';
import type { Form } from '../../generator/plan';
import { randomFrom } from '../../generator/random';
import { toAdjustment } from '../../rules/refusal/lessons';
import type { CardActions } from '../../ui/card/card-actions';
import { gatherStatement } from '../detect/field-rules';
import { findLang } from '../detect/form-words';
import { findGroup, findRoom, findSuccessor } from '../detect/group';
import type { TextField } from '../dom/write-field';
import { Fill } from './fill';
import { loadContext, loadInputs } from './inputs';
import { type FillWatch, report, watchFill } from './watch-fill';

const random = randomFrom(crypto);
/** The offers of this frame whose fills are watched. */
const watching = new Set<LiveOffer>();

/** An offer on a page. It does what the user asks, tells the worker, and leaves every decision to `reduceOffer`. */
export class LiveOffer implements CardActions {
  readonly written = new Fill();
  state: Offer;
  /** `isAsked` says that the user has done this on the card. */
  onChange: (isAsked: boolean) => void = () => undefined;
  /** Called when the page has dropped or cut a fill, which the user must see even if the card has closed. */
  onLoss: () => void = () => undefined;
  #field: TextField;
  readonly #root: Node;
  /** The phrase in the fields, if its record follows this fill. */
  #watch?: FillWatch & { id: string; controller: AbortController };
  #filling?: Promise<FillResult>;
  #loss?: Promise<FillResult>;
  #refreshing: Promise<unknown> = Promise.resolve();

  constructor(field: TextField, inputs: OfferInputs) {
    this.#field = field;
    this.#root = field.getRootNode();
    this.state = startOffer(inputs, random);
  }

  /** The field that the card belongs to, followed through the page's redrawing of it. */
  get field(): TextField {
    this.#field = findSuccessor(this.#field, this.#root);
    return this.#field;
  }

  /** Whether a field holds a phrase of this offer's: the one that is shown, or the one that it is to replace. */
  isIn(field: Element): boolean {
    this.written.follow(this.#root);
    return this.written.fields.includes(field as TextField) && this.written.isStanding;
  }

  /** Writes exactly the phrase that is shown. */
  fill(): Promise<FillResult> {
    this.#filling ??= this.#fill().finally(() => {
      this.#filling = undefined;
    });
    return this.#filling;
  }

  async #fill(): Promise<FillResult> {
    const { phrase, source, inputs } = this.state;
    const group = findGroup(this.field);
    const room = findRoom(group);
    if (!phrase) return { kind: 'noField' };
    if (this.field.readOnly || this.field.matches(':disabled')) return this.#wrote({ kind: 'readOnly' });
    const isShort = phrase.text.length > room;
    if (isShort && (inputs.role !== 'current' || group.rows)) return this.#wrote({ kind: 'tooLong', length: room });

    this.#loss = undefined;
    const isReplaced = this.written.isInFirstField && this.#watch?.id !== phrase.id;
    this.#endWatch(isReplaced ? 'replaced' : undefined);
    // Signing in with a phrase changes nothing about it.
    const watch = inputs.role === 'current' && source !== 'drawn' ? undefined : this.#startWatch(phrase);
    await watch?.recorded;
    const isWhole = await this.written.put(phrase.text, findGroup(this.field));
    if (!this.written.isStanding) return this.#lose();
    watch?.onWritten();
    // The card shows what the fields hold, whatever news has come meanwhile.
    if (this.state.phrase !== phrase) this.adopt(phrase, source);
    return this.#wrote(isShort ? { kind: 'shortLogin', length: room } : { kind: isWhole ? 'filled' : 'partial' });
  }

  adopt(phrase: ShownPhrase, source: Source): void {
    this.#dispatch({ type: 'adopted', phrase, source, time: Date.now() });
  }

  async another(wish?: Wish): Promise<void> {
    if (this.#filling) return;
    const wasFilled = this.state.stage === 'filled';
    if (!isOnlyChoice(this.state)) this.#dispatch({ type: 'redrawn', wish, time: Date.now() }, !wasFilled);
    if (wasFilled) await (this.state.phrase ? this.fill() : this.undo());
  }

  async undo(): Promise<void> {
    await this.#filling;
    this.#endWatch('undone');
    await this.written.undo();
    this.#dispatch({ type: 'undone' });
  }

  async copy(): Promise<void> {
    const { phrase } = this.state;
    if (!phrase) return;
    void report({ type: 'copied', phrases: [phrase] });
    const isDone = await copyText(phrase.text);
    if (!isDone) void report({ type: 'notCopied', id: phrase.id });
    this.#dispatch({ type: 'copied', isDone, time: Date.now() });
  }

  open(way: 'shown' | 'practised'): void {
    if (this.state.phrase) void report({ type: way, phrases: [this.state.phrase] });
  }

  rule(ruling: Ruling): Promise<unknown> {
    return this.#showAfter(askWorker('ruleOwn', { ...ruling, lang: findLang(this.field) }));
  }

  makeDefault(belowFloor: Form): void {
    void askWorker('saveBelowFloor', { belowFloor });
  }

  adjust(settings: SiteSettings): Promise<unknown> {
    return this.#showAfter(askWorker('saveOwnSite', { settings }), Date.now());
  }

  /** The worker's own news of a change must not come first, or the change would not be known as the user's. */
  #showAfter(change: Promise<unknown>, adjustedAt?: number): Promise<unknown> {
    this.#refreshing = this.#refreshing.then(() => change).catch(() => undefined);
    return Promise.all([change, this.refresh({ isAsked: true, adjustedAt })]);
  }

  /** Brings the offer up to date with the page, the settings and the records. One refresh follows another. */
  refresh({
    context,
    isAsked = false,
    adjustedAt,
  }: {
    context?: Context;
    isAsked?: boolean;
    adjustedAt?: number;
  } = {}) {
    const refreshing = this.#refreshing.then(async () => {
      const known = context ?? (await loadContext(this.field));
      const inputs = await loadInputs(findGroup(this.field), known);
      await this.#filling;
      this.#dispatch({ type: 'informed', inputs, adjustedAt }, true, isAsked);
    });
    this.#refreshing = refreshing.catch(() => undefined);
    return refreshing;
  }

  onReturn(): Promise<void> | undefined {
    return this.#watch?.onReturn();
  }

  /** Looks at a fill again: for fields that have appeared since, and for a value that did not stay. Returns any loss. */
  checkFill(): Promise<FillResult> | undefined {
    if (this.state.stage !== 'filled' || this.#filling || this.#watch?.isEdited()) return this.#loss;
    this.written.follow(this.#root);
    const isPressed = this.#watch?.isPressed();
    if (!isPressed || this.written.isStanding) this.written.catchUp(this.field);
    if (!this.written.isStanding && (!isPressed || this.written.cutAt)) this.#loss = this.#lose();
    return this.#loss;
  }

  /** Looks for rules that the page has stated since: hints on focus, errors after an attempt. */
  async checkRules(): Promise<void> {
    if (!isSame(gatherStatement(findGroup(this.field)), this.state.inputs.statement)) await this.refresh();
  }

  #startWatch(phrase: ShownPhrase): FillWatch {
    for (const other of watching) if (!other.written.isInFirstField || !other.field.isConnected) other.#endWatch();
    const controller = new AbortController();
    const watched = {
      phrase,
      fill: this.written,
      field: () => this.field,
      readBack: () => this.checkFill(),
      keepable: toAdjustment(this.state.batch.policy.rules),
    };
    this.#watch = { ...watchFill(watched, controller.signal), id: phrase.id, controller };
    watching.add(this);
    return this.#watch;
  }

  #endWatch(ending?: 'undone' | 'replaced' | 'lost'): void {
    if (this.#watch && ending) void report({ type: ending, id: this.#watch.id });
    this.#watch?.controller.abort();
    this.#watch = undefined;
    watching.delete(this);
  }

  /** A part of a phrase is weaker than the figure shown, and is not what Recent holds, so it is taken out. */
  async #lose(): Promise<FillResult> {
    const [length, id = ''] = [this.written.cutAt, this.state.phrase?.id];
    const isLearnt = length !== undefined && this.state.inputs.role !== 'current';
    this.#endWatch('lost');
    this.#dispatch({ type: 'written', result: { kind: 'lost' } }, !isLearnt, false);
    await this.written.undo();
    if (isLearnt) {
      await askWorker('cut', { id, length });
      const inputs = await loadInputs(findGroup(this.field), await loadContext(this.field));
      // A frame that learns nothing from the worker still knows this much.
      const rules = [
        ...(inputs.sources.learnt?.rules ?? []),
        { kind: 'maxLength', value: length, origin: 'refusal' } as const,
      ];
      const sources = { ...inputs.sources, learnt: { rules, notices: [] } };
      this.#dispatch({ type: 'informed', inputs: { ...inputs, sources } }, false);
      this.#dispatch({ type: 'written', result: { kind: 'cut', length } }, true, false);
    }
    this.onLoss();
    return length ? { kind: 'cut', length } : { kind: 'lost' };
  }

  #wrote(result: FillResult): FillResult {
    this.#dispatch({ type: 'written', result });
    return result;
  }

  /** A step that the next one follows at once is not shown. */
  #dispatch(event: OfferEvent, isShown = true, isAsked = true): void {
    this.state = reduceOffer(this.state, event, random);
    if (isShown) this.onChange(isAsked);
  }
}

import { askWorker, type FillResult } from '../extension/messages';
import type { SiteSettings } from '../extension/schemas';
import { generate } from '../generator/generate';
import type { Passphrase } from '../generator/passphrase';
import type { Request } from '../generator/plan';
import { randomFrom } from '../generator/random';
import { checkerFor } from '../rules/check';
import { limitsOf } from '../rules/limits';
import type { CardActions, CardState } from '../ui/card/Card';
import { copyText } from '../ui/copy';
import { type Brief, loadPolicy } from './brief';
import { statementOf } from './field-rules';
import { groupOf, successorOf } from './fields';
import type { TextField } from './fill';
import { Filling } from './filling';

const random = randomFrom(crypto);
const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** One phrase for one group of fields, from being offered to being filled, changed or undone. */
export class Offer implements CardActions {
  readonly filling = new Filling();
  state!: CardState;
  onChange: () => void = () => undefined;
  #field: TextField;
  readonly #root: Node;
  #brief: Brief;
  #prefer: Request['prefer'];

  constructor(field: TextField, brief: Brief) {
    this.#field = field;
    this.#root = field.getRootNode();
    this.#brief = brief;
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
    const result = this.filling.put(phrase.text, group);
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
    this.filling.undo();
    this.#update({ status: 'offered' });
  }

  async copy(): Promise<void> {
    const text = this.state.phrase?.text;
    if (!text) return;
    void askWorker('rememberOwn', { text, action: 'copied' });
    const done = await copyText(text);
    this.#update({ copied: done ? text : this.state.copied, copyFailed: !done });
  }

  adjust(settings: SiteSettings): Promise<unknown> {
    return askWorker('saveOwnSite', { settings });
  }

  /** New settings replace a phrase on offer. One that is filled changes only for this site's own adjustment. */
  reconfigure(brief: Brief): void {
    const before = this.#brief;
    this.#brief = brief;
    const adjusted = !same({ ...before.site.settings, offers: false }, { ...brief.site.settings, offers: false });
    const restyled = !same(before.preferences, brief.preferences) || before.list !== brief.list;
    if (adjusted || (restyled && this.state.status !== 'filled')) this.another();
    else this.#update({ site: brief.site });
  }

  /** Looks at a fill again: for fields that have appeared since, and for a value that did not stay. */
  checkFill(): void {
    if (this.state.status !== 'filled') return;
    this.filling.follow(this.#root);
    this.filling.catchUp(this.field);
    if (this.filling.check() === 'lost') this.#settle('lost');
  }

  /** Looks for rules that the page has stated since: hints on focus, errors after an attempt. */
  async checkRules(): Promise<void> {
    const statement = statementOf(groupOf(this.field));
    if (same(statement, this.#brief.statement)) return;
    const policy = await loadPolicy(statement);
    const changed = !same(policy, this.#brief.policy);
    this.#brief = { ...this.#brief, statement, policy };
    if (!changed) return;

    const { status, phrase, batch, adopted } = this.state;
    const fits = phrase !== undefined && checkerFor(limitsOf(policy.rules)).accepts(phrase.text);
    if (status !== 'filled' && !adopted && !fits) this.#draw();
    else this.#update({ batch: { ...batch, policy }, outdated: !fits });
  }

  #settle(status: FillResult, changes: Partial<CardState> = {}): void {
    // A part of a phrase is weaker than the figure shown, and is not what Recent holds.
    if (status === 'lost') this.filling.undo();
    this.#update({ status, ...changes });
  }

  #draw(): void {
    const { preferences: recipe, site, list, fallback, policy } = this.#brief;
    const { floor, addCapitalAndDigit } = recipe;
    const request = { recipe, list, fallback, policy, floor, addCapitalAndDigit, prefer: this.#prefer };
    const batch = generate(request, 1, random);
    this.state = { status: 'offered', request, batch, phrase: batch.phrases[0], site, copied: this.state?.copied };
    this.onChange();
  }

  #update(changes: Partial<CardState>): void {
    this.state = { ...this.state, ...changes };
    this.onChange();
  }
}

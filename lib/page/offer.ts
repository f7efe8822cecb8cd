import { askWorker, type FillResult } from '../extension/messages';
import type { SiteSettings } from '../extension/schemas';
import { generate } from '../generator/generate';
import type { Passphrase } from '../generator/passphrase';
import type { Request } from '../generator/plan';
import { randomFrom } from '../generator/random';
import { checkerFor } from '../rules/check';
import { limitsOf } from '../rules/limits';
import type { Policy } from '../rules/rule';
import type { CardActions, CardState } from '../ui/card/Card';
import { copyText } from '../ui/copy';
import { type Context, type Lists, policyFor } from './context';
import { type Group, groupOf, successorOf } from './fields';
import type { TextField } from './fill';
import { Filling } from './filling';

const random = randomFrom(crypto);

/** One phrase for one group of fields, from being offered to being filled, changed or undone. */
export class Offer implements CardActions {
  readonly filling = new Filling();
  state!: CardState;
  onChange: () => void = () => undefined;
  #prefer: Request['prefer'];
  #policy!: Policy;
  readonly #root: Node;

  constructor(
    public group: Group,
    private context: Context,
    private lists: Lists,
  ) {
    this.#root = group.field.getRootNode();
    this.#draw();
  }

  /** The field that the card belongs to, followed through the page's redrawing of it. */
  get field(): TextField {
    const field = successorOf(this.group.field, this.#root);
    if (field !== this.group.field) this.group = groupOf(field);
    return field;
  }

  /** Writes exactly the phrase that is shown. */
  fill(): FillResult {
    const { phrase } = this.state;
    if (!phrase) return 'refused';
    const result = this.filling.put(phrase.text, groupOf(this.field));
    // Remembered at once: the page may submit itself before the value can be read back.
    if (result !== 'readOnly') void askWorker('rememberOwn', { text: phrase.text, action: 'filled' });
    this.#settle(result);
    return result;
  }

  /** Takes a phrase that the popup showed in place of its own. */
  adopt(phrase: Passphrase): void {
    this.#update({ phrase, adopted: true, outdated: false, login: false });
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
  reconfigure(context: Context, lists: Lists): void {
    const differs = (pick: (context: Context) => unknown): boolean =>
      JSON.stringify(pick(context)) !== JSON.stringify(pick(this.context));
    const redraw =
      differs(({ site }) => ({ ...site.settings, offers: undefined })) ||
      (this.state.status !== 'filled' && differs(({ preferences }) => preferences));
    this.context = context;
    this.lists = lists;
    if (redraw) this.another();
    else this.#update({ site: context.site });
  }

  /** Looks at the page again: for fields and hints that have appeared, and for a value that did not stay. */
  review(): void {
    const { status, phrase } = this.state;
    if (status === 'filled') {
      this.filling.follow(this.#root);
      this.filling.catchUp(this.field);
      if (this.filling.check() === 'lost') this.#settle('lost');
    }
    const policy = policyFor(groupOf(this.field), this.context);
    if (JSON.stringify(policy) === JSON.stringify(this.#policy)) return;
    const stillFits = phrase !== undefined && checkerFor(limitsOf(policy.rules)).accepts(phrase.text);
    this.#policy = policy;
    if (stillFits) this.#update({ batch: { ...this.state.batch, policy } });
    else if (status === 'offered') this.#draw();
    else this.#update({ batch: { ...this.state.batch, policy }, outdated: true });
  }

  #settle(status: FillResult): void {
    // A part of a phrase is weaker than the figure shown, and is not what Recent holds.
    if (status === 'lost') this.filling.undo();
    this.#update({ status });
  }

  #draw(): void {
    const { preferences, site } = this.context;
    const { floor, addCapitalAndDigit } = preferences;
    this.group = groupOf(this.field);
    this.#policy = policyFor(this.group, this.context);
    const request = {
      recipe: preferences,
      ...this.lists,
      policy: this.#policy,
      floor,
      addCapitalAndDigit,
      prefer: this.#prefer,
    };
    const batch = generate(request, 1, random);
    const login = this.group.role === 'current';
    this.state = {
      status: 'offered',
      request,
      batch,
      phrase: batch.phrases[0],
      site,
      login,
      copied: this.state?.copied,
    };
    this.onChange();
  }

  #update(changes: Partial<CardState>): void {
    this.state = { ...this.state, ...changes };
    this.onChange();
  }
}

import type { FillResult } from '../../extension/messages';
import { type Group, groupOf, successorOf, wantsPhrase } from '../detect/group';
import { type TextField, writeField } from '../dom/write-field';

/** How many turns of the microtask queue a framework gets to redraw after each write. */
const REDRAW_TURNS = 8;
const LATE_REDRAW_MS = 50;
/** What a page that masks a field by script shows in place of each character. */
const MASK = /^[•●∙·*]+.?$/;

/** One phrase in a group of fields, and what they held before the first fill. */
export class Fill {
  readonly #before = new Map<TextField, string>();
  #text = '';
  #mayRepair = false;
  /** True while the page is being written to, when its events are Wordroll's own. */
  writing = false;
  /** Some field of the group was left alone, since it holds a text of its own. */
  skipped = false;

  async put(text: string, { field, members }: Group): Promise<FillResult> {
    if (field.readOnly || field.matches(':disabled')) return 'readOnly';
    const isFree = (member: TextField): boolean => ['', field.value].includes(member.value) || this.#holds(member);
    const targets = [...new Set([...members, ...this.#before.keys()])];
    const free = targets.filter(isFree);
    for (const member of targets) if (!free.includes(member)) this.#before.delete(member);
    [this.#text, this.#mayRepair, this.skipped] = [text, true, free.length < targets.length];
    await this.#writeAll(free.map((member) => [member, text]));
    return this.check();
  }

  /** Takes over fields in which a page has echoed the phrase. */
  resume(text: string, { members }: Group): void {
    this.#text = text;
    for (const member of members) if (member.value === text) this.#before.set(member, '');
  }

  /** Carries on with the fields that have replaced any of the filled ones. */
  follow(root: Node): void {
    for (const [field, value] of [...this.#before]) {
      this.#before.delete(field);
      const successor = successorOf(field, root);
      this.#before.set(successor, value);
      // A page that swaps a field for an empty one means to drop its value.
      this.#mayRepair &&= successor === field;
    }
  }

  /** Fills the fields of the group that were added or enabled since and, once, those that a late redraw has put back. */
  catchUp(field: TextField): void {
    const reverted = [...this.#before].filter(([member, before]) => !this.#holds(member) && member.value === before);
    if (this.#mayRepair && reverted.length > 0 && reverted.length < this.#before.size) {
      this.#mayRepair = false;
      for (const [member] of reverted) this.#write(member, this.#text);
    }
    const group = groupOf(field);
    if (!wantsPhrase(group) || this.check() !== 'filled') return;
    for (const member of group.members) {
      const fits = member.maxLength < 0 || member.maxLength >= this.#text.length;
      if (fits && !this.#before.has(member) && member.value === '') this.#write(member, this.#text);
    }
  }

  /** Reads the values back: a page may reset, cut or rewrite them. The setter itself ignores `maxlength`. */
  check(): FillResult {
    const present = this.fields.filter(({ isConnected }) => isConnected);
    return present.length > 0 && present.every((field) => this.#holds(field)) ? 'filled' : 'lost';
  }

  /** The length that the page has cut the phrase to, if it has. */
  get cutAt(): number | undefined {
    return this.fields.find(({ value }) => value.length >= 4 && value !== this.#text && this.#text.startsWith(value))
      ?.value.length;
  }

  get fields(): TextField[] {
    return [...this.#before.keys()];
  }

  async undo(): Promise<void> {
    // Backwards, since emptying the first field may disable the second.
    const writes = [...this.#before].reverse();
    const text = this.#text;
    await this.#writeAll(writes);
    this.#before.clear();
    setTimeout(() => {
      // A late redraw may have put the phrase back.
      for (const [field, before] of this.#before.size === 0 ? writes : [])
        if (field.value === text && text !== before) this.#writeQuietly(field, before);
    }, LATE_REDRAW_MS);
  }

  #holds({ value }: TextField): boolean {
    return value === this.#text || (value.length === this.#text.length && MASK.test(value));
  }

  /** Fields that share one state object lose a write if the next comes before the page has redrawn. */
  async #writeAll(writes: [TextField, string][]): Promise<void> {
    for (const [field, text] of writes) {
      this.#write(field, text);
      this.writing = true;
      for (let turn = 0; turn < REDRAW_TURNS; turn++) await Promise.resolve();
    }
    this.writing = false;
  }

  #write(field: TextField, text: string): void {
    const before = this.#before.get(field) ?? field.value;
    if (this.#writeQuietly(field, text)) this.#before.set(field, before);
  }

  #writeQuietly(field: TextField, text: string): boolean {
    this.writing = true;
    const isWritten = writeField(field, text);
    this.writing = false;
    return isWritten;
  }
}

import type { FillResult } from '../../extension/messages';
import { type Group, groupOf, successorOf, wantsPhrase } from '../detect/group';
import { type TextField, writeField } from '../dom/write-field';

/** One phrase in a group of fields, and what they held before the first fill. */
export class Fill {
  readonly #before = new Map<TextField, string>();
  #text = '';
  /** True while the page is being written to, when its events are Wordroll's own. */
  writing = false;

  put(text: string, { field, members }: Group): FillResult {
    this.#text = text;
    if (field.readOnly || field.matches(':disabled')) return 'readOnly';
    for (const member of new Set([...members, ...this.#before.keys()])) this.#write(member);
    return this.check();
  }

  /** Carries on with the fields that have replaced any of the filled ones. */
  follow(root: Node): void {
    for (const [field, value] of [...this.#before]) {
      this.#before.delete(field);
      this.#before.set(successorOf(field, root), value);
    }
  }

  /** Fills the fields of the group that were added or enabled since. */
  catchUp(field: TextField): void {
    const group = groupOf(field);
    if (!wantsPhrase(group) || this.check() !== 'filled') return;
    for (const member of group.members) {
      const fits = member.maxLength < 0 || member.maxLength >= this.#text.length;
      if (fits && !this.#before.has(member) && member.value === '') this.#write(member);
    }
  }

  /** Reads the values back: a page may reset, cut or rewrite them. The setter itself ignores `maxlength`. */
  check(): FillResult {
    const present = [...this.#before.keys()].filter(({ isConnected }) => isConnected);
    return present.length > 0 && present.every(({ value }) => value === this.#text) ? 'filled' : 'lost';
  }

  get fields(): TextField[] {
    return [...this.#before.keys()];
  }

  undo(): void {
    this.writing = true;
    // Backwards, since emptying the first field may disable the second.
    for (const [field, value] of [...this.#before].reverse()) writeField(field, value);
    this.writing = false;
    this.#before.clear();
  }

  #write(field: TextField): void {
    const before = this.#before.get(field) ?? field.value;
    this.writing = true;
    if (writeField(field, this.#text)) this.#before.set(field, before);
    this.writing = false;
  }
}

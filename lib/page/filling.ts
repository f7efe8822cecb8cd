import type { FillResult } from '../extension/messages';
import { type Group, groupOf, wantsPhrase } from './fields';
import { type TextField, write } from './fill';

/** One phrase in a group of fields, and what they held before the first fill. */
export class Filling {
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

  /** Fills the fields of the group that were added or enabled since. */
  catchUp(field: TextField): void {
    const group = groupOf(field);
    if (!wantsPhrase(group) || this.check() !== 'filled') return;
    for (const member of group.members) if (!this.#before.has(member) && member.value === '') this.#write(member);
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
    for (const [field, value] of [...this.#before].reverse()) write(field, value);
    this.writing = false;
    this.#before.clear();
  }

  #write(field: TextField): void {
    const before = this.#before.get(field) ?? field.value;
    this.writing = true;
    if (write(field, this.#text)) this.#before.set(field, before);
    this.writing = false;
  }
}

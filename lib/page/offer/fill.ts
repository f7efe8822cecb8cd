import { findGroup, findSuccessor, type Group, wantsPhrase } from '../detect/group';
import { diskGuard } from '../dom/keep-off-disk';
import { type TextField, writeField } from '../dom/write-field';
import { findCut, holdsText } from './read-back';

/** How many turns of the microtask queue a framework gets to redraw after each write. */
const REDRAW_TURNS = 8;
const LATE_REDRAW_MS = 50;

/** What a field held before the first fill, and what it has been given. */
interface Slot {
  before: string;
  text: string;
}

/** One phrase in a group of fields, and what they held before. */
export class Fill {
  readonly #slots = new Map<TextField, Slot>();
  #text = '';
  #mayRepair = false;

  /** False if some field of the group was left alone, since it holds a text of its own. */
  async put(text: string, { field, members, rows }: Group): Promise<boolean> {
    const isFree = (member: TextField): boolean =>
      rows !== undefined || ['', field.value].includes(member.value) || this.#holds(member);
    const targets = [...new Set([...members, ...this.#slots.keys()])];
    const free = targets.filter(isFree);
    for (const member of targets) if (!free.includes(member)) this.#slots.delete(member);
    [this.#text, this.#mayRepair] = [text, true];
    const shares = new Map<TextField, string>(
      rows?.flatMap(({ boxes }) => boxes.map((box, place) => [box, text.charAt(place)] as const)),
    );
    for (const member of free) {
      this.#write(member, shares.get(member) ?? text);
      await letPageRedraw();
    }
    return free.length === targets.length;
  }

  /** Carries on with the fields that have replaced any of the filled ones. */
  follow(root: Node): void {
    for (const [field, slot] of [...this.#slots]) {
      this.#slots.delete(field);
      const successor = findSuccessor(field, root);
      this.#slots.set(successor, slot);
      // A page that swaps a field for an empty one means to drop its value.
      this.#mayRepair &&= successor === field;
    }
  }

  /** Fills the fields of the group that were added or enabled since and, once, those that a late redraw has put back. */
  catchUp(field: TextField): void {
    const reverted = [...this.#slots].filter(([member, { before }]) => !this.#holds(member) && member.value === before);
    if (this.#mayRepair && reverted.length > 0 && reverted.length < this.#slots.size) {
      this.#mayRepair = false;
      for (const [member, { text }] of reverted) this.#write(member, text);
    }
    const group = findGroup(field);
    if (!wantsPhrase(group) || group.rows || !this.isStanding) return;
    for (const member of group.members) {
      const fits = member.maxLength < 0 || member.maxLength >= this.#text.length;
      if (fits && !this.#slots.has(member) && member.value === '') this.#write(member, this.#text);
    }
  }

  /** Reads the values back: a page may reset, cut or rewrite them. */
  get isStanding(): boolean {
    const present = this.fields.filter(({ isConnected }) => isConnected);
    return present.length > 0 && present.every((field) => this.#holds(field));
  }

  /** The phrase is still what the user means to send, whatever they have done to its confirmation. */
  get isInFirstField(): boolean {
    const [first] = this.fields;
    return first !== undefined && this.#holds(first);
  }

  /** The length that the page has cut the phrase to, if it has. */
  get cutAt(): number | undefined {
    return this.fields.map(({ value }) => findCut(value, this.#text)).find(Boolean);
  }

  get fields(): TextField[] {
    return [...this.#slots.keys()];
  }

  async undo(): Promise<void> {
    // Backwards, since emptying the first field may disable the second.
    const slots = [...this.#slots].reverse();
    this.#slots.clear();
    for (const [field, { before }] of slots) {
      writeField(field, before);
      await letPageRedraw();
    }
    diskGuard.release(slots.map(([field]) => field));
    setTimeout(() => {
      // A late redraw may have put the phrase back.
      for (const [field, { before, text }] of this.#slots.size === 0 ? slots : [])
        if (field.value === text && text !== before) writeField(field, before);
    }, LATE_REDRAW_MS);
  }

  #holds(field: TextField): boolean {
    const slot = this.#slots.get(field);
    return slot !== undefined && holdsText(field.value, slot.text, slot.before);
  }

  #write(field: TextField, text: string): void {
    const before = this.#holds(field) ? (this.#slots.get(field) as Slot).before : field.value;
    diskGuard.protect(field, text);
    if (writeField(field, text)) this.#slots.set(field, { before, text });
  }
}

/** Fields that share one state object lose a write if the next comes before the page has redrawn. */
async function letPageRedraw(): Promise<void> {
  for (let turn = 0; turn < REDRAW_TURNS; turn++) await Promise.resolve();
}

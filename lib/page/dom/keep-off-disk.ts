import { type PageAttributes, readAutocomplete, shared } from './page-attributes';
import { ownElements } from './tree';
import { isTextField, type TextField } from './write-field';

/** Browsers put the text of any unmasked field into their session files, their form history and a spelling service. */
const UNRECORDED = { autocomplete: 'off', spellcheck: 'false' };
const FIELDS = 'input, textarea';
/** A shorter text, such as one box of a PIN, is in other fields by chance. */
const SHORTEST_COPY = 4;
/** No event tells of a value that a script sets. Browsers wait a second or more before they note one. */
const LOOK_AGAIN_MS = 100;

/** Keeps the browser from writing a phrase to disk, in the fields that were filled and in any that the page copies it to. */
class DiskGuard {
  readonly #pageAttributes: PageAttributes = new Map();
  readonly #roots = new Set<Document | ShadowRoot>();
  /** A field stays here while the user edits its phrase. */
  readonly #holders = new Set<TextField>();
  readonly #phrases = new Set<string>();
  readonly #markers = new Map<HTMLFormElement, HTMLInputElement>();
  #isEcho = (_value: string): boolean => false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    shared.wordrollAttributes = this.#pageAttributes;
  }

  /** Comes before the write. */
  protect(field: TextField, phrase: string): void {
    this.#holders.add(field);
    this.#phrases.add(phrase);
    this.#watch(field.getRootNode());
  }

  /** For a page that has come back from the server, where the phrase itself is not known. */
  protectEchoes(isEcho: (value: string) => boolean): void {
    this.#isEcho = isEcho;
    this.#watch(document);
  }

  /** Gives the page its attributes back, except on a field that still holds a phrase. */
  release(fields: TextField[]): void {
    const forms = fields.map(({ form }) => form);
    for (const holder of this.#holders) if (forms.includes(holder.form)) this.#holders.delete(holder);
    this.#update();
  }

  #watch(root: Node): void {
    if ((root instanceof Document || root instanceof ShadowRoot) && !this.#roots.has(root)) {
      this.#roots.add(root);
      const changes = { subtree: true, childList: true, attributeFilter: ['type', ...Object.keys(UNRECORDED)] };
      new MutationObserver((records) => this.#onChange(records)).observe(root, changes);
      // The window hears of an event before the page's listeners, which may send the form.
      const target = root === document ? window : root;
      for (const type of ['input', 'change', 'pointerdown', 'keydown', 'click', 'submit', 'pagehide'])
        target.addEventListener(type, (event) => this.#onEvent(event), true);
      // And again after them, since a click may copy the phrase to another field.
      target.addEventListener('click', () => this.#update());
    }
    this.#update();
  }

  #onChange(records: MutationRecord[]): void {
    const hasField = (node: Node): boolean =>
      node instanceof Element && (node.matches(FIELDS) || node.querySelector(FIELDS) !== null);
    const isNew = records.some((record) => record.attributeName === 'type' || [...record.addedNodes].some(hasField));
    if (isNew) this.#update();
    // An attribute that the page has put back waits, since two observers that undo each other would hang the tab.
    if (isNew || records.some(({ attributeName }) => attributeName)) this.#updateSoon();
  }

  #onEvent(event: Event): void {
    this.#update();
    this.#updateSoon();
    // A script's `form.submit()` has no event of its own, but follows one of these.
    const maySend = ['click', 'submit'].includes(event.type) || (event as KeyboardEvent).key === 'Enter';
    if (import.meta.env.FIREFOX || !maySend || event.composedPath().some((node) => ownElements.has(node as Node)))
      return;
    for (const form of this.#findBareForms(this.#findFields())) {
      const marker = this.#markers.get(form) ?? createMarker();
      this.#markers.set(form, marker);
      if (marker.form !== form) form.append(marker);
    }
  }

  #updateSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#update();
    }, LOOK_AGAIN_MS);
  }

  #update(): void {
    this.#dropRemoved();
    const fields = this.#findFields();
    const edited = [...this.#holders].map(({ value }) => value);
    const phrases = [...this.#phrases].filter(({ length }) => length >= SHORTEST_COPY);
    const isCopy = (value: string): boolean =>
      value.length >= SHORTEST_COPY &&
      (edited.includes(value) || phrases.some((phrase) => value.includes(phrase)) || this.#isEcho(value));
    for (const field of fields) if (isCopy(field.value)) this.#holders.add(field);

    const shown = fields.filter((field) => this.#holders.has(field) && field.type !== 'password');
    // Where only the current password is still marked as what it is, Chromium saves that one in place of the new one.
    const unmarked = shown.filter((field) => /new-password/i.test(readAutocomplete(field))).map(({ form }) => form);
    const current = fields.filter(
      (one) => unmarked.includes(one.form) && /current-password/i.test(readAutocomplete(one)),
    );
    const guarded = new Set<Element>([...shown, ...current]);
    for (const field of this.#pageAttributes.keys()) if (!guarded.has(field)) this.#restore(field);
    for (const field of guarded) this.#override(field);

    const bare = this.#findBareForms(fields);
    for (const [form, marker] of this.#markers) {
      if (bare.includes(form)) continue;
      marker.remove();
      this.#markers.delete(form);
    }
  }

  /** Of a field that has left the page only the text is kept, which the page may bring back. */
  #dropRemoved(): void {
    for (const holder of this.#holders) {
      if (holder.isConnected) continue;
      this.#phrases.add(holder.value);
      this.#holders.delete(holder);
    }
  }

  #override(field: Element): void {
    const own = this.#pageAttributes.get(field) ?? {};
    this.#pageAttributes.set(field, own);
    for (const [name, value] of Object.entries(UNRECORDED)) {
      if (field.getAttribute(name) === value) continue;
      own[name] = field.getAttribute(name);
      field.setAttribute(name, value);
    }
  }

  #restore(field: Element): void {
    const own = this.#pageAttributes.get(field) ?? {};
    this.#pageAttributes.delete(field);
    for (const [name, value] of Object.entries(UNRECORDED)) {
      const before = own[name];
      if (before === undefined || field.getAttribute(name) !== value) continue;
      if (before === null) field.removeAttribute(name);
      else field.setAttribute(name, before);
    }
  }

  /** The forms that would send a phrase with no masked field beside it. */
  #findBareForms(fields: TextField[]): HTMLFormElement[] {
    const written = fields.filter(({ value }) => value !== '');
    const masked = written.filter(({ type }) => type === 'password').map(({ form }) => form);
    return written.flatMap((field) => (this.#holders.has(field) && !masked.includes(field.form) && field.form) || []);
  }

  #findFields(): TextField[] {
    const fields = [...this.#roots].flatMap((root) => [...root.querySelectorAll(FIELDS)]);
    return fields.filter(isTextField).filter((field) => !ownElements.has(field));
  }
}

/**
 * Chromium keeps a sent form in its session files unless a password field of it has a value. This one is not sent, and
 * password managers take it for no password.
 */
function createMarker(): HTMLInputElement {
  const traits = { type: 'password', value: '***', autocomplete: 'one-time-code', disabled: true };
  const marker = Object.assign(document.createElement('input'), traits);
  marker.style.setProperty('display', 'none', 'important');
  ownElements.add(marker);
  return marker;
}

const scope = globalThis as { wordrollDiskGuard?: DiskGuard };
scope.wordrollDiskGuard ??= new DiskGuard();

/** One for all the scripts of a frame, so that none takes another's attributes for the page's. */
export const diskGuard = scope.wordrollDiskGuard;

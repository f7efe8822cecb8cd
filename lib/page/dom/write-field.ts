import { focusedElement } from './focus';

export type TextField = HTMLInputElement | HTMLTextAreaElement;

const TEXT_TYPES = ['password', 'text', 'search', 'email', 'url', 'tel'];

export function isTextField(element: unknown): element is TextField {
  return (
    element instanceof HTMLTextAreaElement || (element instanceof HTMLInputElement && TEXT_TYPES.includes(element.type))
  );
}

const OUTWARD = { bubbles: true, composed: true };

let writes = 0;

/** True while a field is being written. The browser trusts the events of that, and they are not the user's. */
export const isWriting = (): boolean => writes > 0;

/**
 * Writes a field as typing does, and gives the focus back. Frameworks variously wait for `input`, a key, `change` or
 * `blur`. False if the field cannot be written.
 */
export function writeField(field: TextField, text: string): boolean {
  const before = focusedElement();
  writes++;
  try {
    // Behind the popup, Chromium's password manager misses a write to the active field unless that is focused anew.
    if (!document.hasFocus()) field.blur();
    // Some pages keep autofill out with a `readonly` that they lift on focus.
    field.focus({ preventScroll: true });
    if (!document.hasFocus()) announceFocus(field, true);
    const isWritable = !field.readOnly && !field.matches(':disabled');
    if (isWritable) type(field, text);
    leave(field, before);
    return isWritable;
  } finally {
    writes--;
  }
}

function type(field: TextField, text: string): void {
  const press = (name: string): boolean =>
    field.dispatchEvent(new KeyboardEvent(name, { ...OUTWARD, key: 'Unidentified' }));
  press('keydown');
  press('keypress');
  if (!insert(field, text)) {
    // A content script sees the native setter, not the one with which React watches for its own writes.
    field.value = text;
    field.dispatchEvent(new InputEvent('input', { ...OUTWARD, inputType: 'insertText', data: text }));
  }
  press('keyup');
  field.dispatchEvent(new Event('change', OUTWARD));
}

/** Chromium's password manager saves what was last typed, and takes this for typing. It ignores what a script has set. */
function insert(field: TextField, text: string): boolean {
  if (focusedElement() !== field) return false;
  field.select();
  // The text goes wherever the focus is, and the page's listeners can move it.
  if (focusedElement() !== field) return false;
  const run = (): boolean => document.execCommand(text === '' ? 'delete' : 'insertText', false, text);
  return field.maxLength >= 0 && text.length > field.maxLength ? withoutMaxLength(field, run) : run();
}

/** Typing is cut at `maxlength`, and a part of a phrase is a weaker password that the user has not seen. */
function withoutMaxLength(field: TextField, write: () => boolean): boolean {
  const { maxLength } = field;
  field.removeAttribute('maxlength');
  const isWritten = write();
  field.maxLength = maxLength;
  // A browser refuses to send a typed text that is too long, but not one that a script has set.
  const { value } = field;
  field.value = value;
  return isWritten;
}

/** The page hears that the field was left, also where the real focus stays in it or the window has none. */
function leave(field: TextField, before: Element | null): void {
  if (before === field || !document.hasFocus()) announceFocus(field, false);
  if (before === field) announceFocus(field, true);
  if (before instanceof HTMLElement && before !== document.body) before.focus({ preventScroll: true });
  else field.blur();
}

function announceFocus(field: TextField, isGained: boolean): void {
  field.dispatchEvent(new FocusEvent(isGained ? 'focus' : 'blur', { composed: true }));
  field.dispatchEvent(new FocusEvent(isGained ? 'focusin' : 'focusout', OUTWARD));
}

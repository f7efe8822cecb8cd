export type TextField = HTMLInputElement | HTMLTextAreaElement;

const TEXT_TYPES = ['password', 'text', 'search', 'email', 'url', 'tel'];

export function isTextField(element: unknown): element is TextField {
  return (
    element instanceof HTMLTextAreaElement || (element instanceof HTMLInputElement && TEXT_TYPES.includes(element.type))
  );
}

const OUTWARD = { bubbles: true, composed: true };

/**
 * Sets a field's value with the events of typing it, since frameworks variously wait for `input`, a key, `change` or
 * `blur`. The real focus stays where it is. False if the field cannot be written.
 */
export function writeField(field: TextField, text: string): boolean {
  const focus = (gained: boolean): void => {
    field.dispatchEvent(new FocusEvent(gained ? 'focus' : 'blur', { composed: true }));
    field.dispatchEvent(new FocusEvent(gained ? 'focusin' : 'focusout', OUTWARD));
  };
  const press = (type: string): boolean =>
    field.dispatchEvent(new KeyboardEvent(type, { ...OUTWARD, key: 'Unidentified' }));
  const hasFocus = field.matches(':focus');

  // Some pages keep autofill out with a `readonly` that they lift on focus.
  if (!hasFocus) focus(true);
  const writable = !field.readOnly && !field.matches(':disabled');
  if (writable) {
    press('keydown');
    press('keypress');
    // A content script sees the native setter, not the one with which React watches for its own writes.
    field.value = text;
    field.dispatchEvent(new InputEvent('input', { ...OUTWARD, inputType: 'insertText', data: text }));
    press('keyup');
    field.dispatchEvent(new Event('change', OUTWARD));
  }
  focus(false);
  if (hasFocus) focus(true);
  return writable;
}

import { isAside, sectionOf, sends } from '../detect/section';
import { ownElements } from '../dom/tree';
import type { TextField } from '../dom/write-field';

const CONTROL = 'button, a, [role=button], [onclick], input:is([type=submit], [type=image], [type=button])';
const ENTRY = 'label, select, textarea, input:not([type=submit], [type=image], [type=button])';

/** Whether a press `sends` a field's form, `maySend` it, or is on some `other` control. */
export type Press = 'sends' | 'maySend' | 'other';

/** Tells of each press that a page may act on, before the page hears of it. */
export function watchSending(
  field: () => TextField,
  onPress: (press: Press, event: Event) => void,
  signal: AbortSignal,
): void {
  const listener = (event: Event): void => {
    const path = event.composedPath().filter((target) => target instanceof Element);
    const press = path.some((element) => ownElements.has(element)) ? undefined : readPress(event, path, field());
    if (press) onPress(press, event);
  };
  for (const type of ['click', 'keydown', 'submit']) window.addEventListener(type, listener, { capture: true, signal });
  // A form's `submit` does not leave its shadow root.
  const root = field().getRootNode();
  if (root !== document) root.addEventListener('submit', listener, { capture: true, signal });
}

function readPress(event: Event, path: Element[], field: TextField): Press | undefined {
  const [target] = path;
  if (event.type === 'submit') return target === field.form ? 'sends' : field.form ? 'other' : 'maySend';
  if (!event.isTrusted || (event instanceof KeyboardEvent && event.key !== 'Enter')) return undefined;
  const { submit, passwords } = sectionOf(field as HTMLInputElement);
  const send = (): Press => (isStopped(field, submit) ? 'other' : 'sends');
  if (event instanceof KeyboardEvent) {
    if (!(target instanceof HTMLInputElement) || target.form !== field.form) return undefined;
    return passwords.includes(target) ? send() : 'maySend';
  }

  const control = path.find((element) => element.matches(`${CONTROL}, ${ENTRY}`)) ?? path.find(isPointedAt);
  if (!control || control.matches(ENTRY)) return undefined;
  if (submit ? path.includes(submit) : !isLink(control) && sends(control)) return send();
  return isLink(control) || isAside(control) ? 'other' : 'maySend';
}

const isPointedAt = (element: Element): boolean => getComputedStyle(element).cursor === 'pointer';

const isLink = (control: Element): boolean =>
  control.matches('a[href]:not([href=""], [href^="#"], [href^="javascript:"])');

/** The browser itself keeps a form back that has an invalid field, or whose button is disabled. */
function isStopped({ form }: TextField, submit: Element | undefined): boolean {
  const isChecked = !!form && !form.noValidate && (submit as HTMLButtonElement | undefined)?.type !== 'button';
  return !!submit?.matches(':disabled') || (isChecked && form.matches(':invalid'));
}

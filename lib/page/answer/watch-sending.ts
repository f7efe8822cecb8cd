import { findSection, leavesForm, sends } from '../detect/section';
import { isLink, ownElements } from '../dom/tree';
import type { TextField } from '../dom/write-field';

const CONTROL = 'button, a, [role=button], [onclick], input:is([type=submit], [type=image], [type=button])';
const ENTRY = 'label, select, textarea, input:not([type=submit], [type=image], [type=button])';

/** How soon after a script has sent a form the browser begins to leave the page. */
const LEAVING_MS = 1000;

/** Whether a press `sends` a field's form, `maySend` it, or is on some `other` control. */
export type Press = 'sends' | 'maySend' | 'other';

/** Tells of each press that a page may act on, before the page hears of it. */
export function watchSending(
  field: () => TextField,
  onPress: (press: Press, event: Event) => void,
  signal: AbortSignal,
): void {
  let last: Press | undefined;
  const tell = (press: Press, event: Event): void => {
    last = press;
    onPress(press, event);
  };
  const listener = (event: Event): void => {
    const path = event.composedPath().filter((target) => target instanceof Element);
    const press = path.some((element) => ownElements.has(element)) ? undefined : readPress(event, path, field());
    if (press) tell(press, event);
  };
  // A script that sends the form, as after a dialog, raises no `submit`. One that only reads its data stays on the page.
  const onFormData = ({ target }: Event): void => {
    if (last !== 'maySend' || target !== field().form) return;
    const onLeaving = (event: Event): void => void (last === 'maySend' && tell('sends', event));
    window.addEventListener('beforeunload', onLeaving, { signal });
    setTimeout(() => window.removeEventListener('beforeunload', onLeaving), LEAVING_MS);
  };
  for (const type of ['click', 'keydown', 'submit']) window.addEventListener(type, listener, { capture: true, signal });
  // A form's `submit` does not leave its shadow root.
  const root = field().getRootNode();
  if (root !== document) root.addEventListener('submit', listener, { capture: true, signal });
  root.addEventListener('formdata', onFormData, { capture: true, signal });
}

function readPress(event: Event, path: Element[], field: TextField): Press | undefined {
  const [target] = path;
  if (event.type === 'submit') {
    if (!field.form) return 'maySend';
    const { submitter } = event as SubmitEvent;
    return target === field.form && !(submitter && leavesForm(submitter)) ? 'sends' : 'other';
  }
  if (!event.isTrusted || (event instanceof KeyboardEvent && event.key !== 'Enter')) return undefined;
  const { submit, passwords } = findSection(field as HTMLInputElement);
  const send = (): Press => (isStopped(field, submit) ? 'other' : 'sends');
  if (event instanceof KeyboardEvent) {
    if (!(target instanceof HTMLInputElement) || target.form !== field.form) return undefined;
    return passwords.includes(target) ? send() : 'maySend';
  }

  const control = path.find((element) => element.matches(`${CONTROL}, ${ENTRY}`)) ?? path.find(isPointedAt);
  if (!control || control.matches(ENTRY)) return undefined;
  if (submit ? path.includes(submit) : !isLink(control) && sends(control)) return send();
  return isLink(control) || leavesForm(control) ? 'other' : 'maySend';
}

const isPointedAt = (element: Element): boolean => getComputedStyle(element).cursor === 'pointer';

/** The browser itself keeps a form back that has an invalid field, or whose button is disabled. */
function isStopped({ form }: TextField, submit: Element | undefined): boolean {
  const isChecked = !!form && !form.noValidate && (submit as HTMLButtonElement | undefined)?.type !== 'button';
  return !!submit?.matches(':disabled') || (isChecked && form.matches(':invalid'));
}

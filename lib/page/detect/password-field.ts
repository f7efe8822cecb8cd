/** The `stems` of every language's file, put in by the build. */
declare const PASSWORD_STEMS: string;

const PASSWORD = new RegExp(PASSWORD_STEMS, 'i');
const SHORT_NAME = /(^|[^a-z])(pass|pw|mdp)([^a-z]|$)/i;

/** A password field, or a text field that calls itself one, as it does while "show password" is on. */
export function mayHoldPassword(element: Element): element is HTMLInputElement {
  if (!(element instanceof HTMLInputElement)) return false;
  if (element.type !== 'text') return element.type === 'password';
  const names = `${element.name} ${element.id}`;
  const words = [names, element.getAttribute('autocomplete'), element.placeholder, element.ariaLabel];
  return (
    SHORT_NAME.test(names) || PASSWORD.test(`${words} ${(element.labels?.[0] ?? looseLabelOf(element))?.textContent}`)
  );
}

/** A label right beside a field, which the page has failed to tie to any. */
export function looseLabelOf({ previousElementSibling: before, nextElementSibling: after }: Element): Element | null {
  const isLoose = (element: Element | null): boolean => element instanceof HTMLLabelElement && !element.control;
  // A label between two fields is the second one's.
  return isLoose(before) ? before : isLoose(after) && !after?.nextElementSibling?.matches('input, br') ? after : null;
}

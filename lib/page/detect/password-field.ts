import { readAutocomplete } from '../dom/page-attributes';

/** The `stems` of every language's file, put in by the build. */
declare const PASSWORD_STEMS: string;

const PASSWORD = new RegExp(PASSWORD_STEMS, 'i');
const SHORT_NAME = /(^|[^a-z])(pass|pw|mdp)([^a-z]|$)/i;
/** A `-webkit-text-security` of circle, disc or square, or a first font that draws every character as a dot. */
const MASKING = /^[cds]|^[^,]*(t.?security|passw|dots|bullets?\b|\bmask)/i;

export function isMaskedByStyle(element: Element): boolean {
  const style: CSSStyleDeclaration & { webkitTextSecurity?: string } = getComputedStyle(element);
  return MASKING.test(`${style.webkitTextSecurity} ${style.fontFamily}`);
}

/** A password field, or a text field that is masked or calls itself one, as it does while "show password" is on. */
export function mayHoldPassword(element: Element): element is HTMLInputElement {
  if (!(element instanceof HTMLInputElement)) return false;
  if (element.type !== 'text') return element.type === 'password';
  const names = `${element.name} ${element.id}`;
  const words = [names, readAutocomplete(element), element.placeholder, element.ariaLabel];
  return (
    SHORT_NAME.test(names) ||
    PASSWORD.test(`${words} ${(element.labels?.[0] ?? findLooseLabel(element))?.textContent}`) ||
    isMaskedByStyle(element)
  );
}

/** A label right beside a field, which the page has failed to tie to any. */
export function findLooseLabel({ previousElementSibling: before, nextElementSibling: after }: Element): Element | null {
  const isLoose = (element: Element | null): boolean => element instanceof HTMLLabelElement && !element.control;
  // A label between two fields is the second one's.
  return isLoose(before) ? before : isLoose(after) && !after?.nextElementSibling?.matches('input, br') ? after : null;
}

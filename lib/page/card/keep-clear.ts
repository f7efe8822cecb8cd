import { findParent, holds, isVisible, listAncestors, neighbourhood } from '../dom/tree';

const BUTTON = 'button, [type=submit], [type=image], [type=button], [role=button], a[class*=btn], a[class*=button]';
/** Anything narrower is an icon, such as "show password". */
const NARROWEST_BUTTON = 44;
const MOST_BUTTONS = 6;
/** About a window's worth of nodes on each side of a field. */
const CONTENT_REACH = 120;

/** The boxes of the fields and the text in and around a field's form. Nobody needs the page's title meanwhile. */
export function measureContent(field: Element): DOMRect[] {
  const form = (field as HTMLInputElement).form ?? listAncestors(field).slice(0, 3).at(-1) ?? field;
  const scope = findParent(form) ?? form;
  const range = new Range();
  const measure = (node: Node): DOMRect[] => {
    if (node instanceof Element) return node.matches('input, select, textarea') ? [node.getBoundingClientRect()] : [];
    if (!node.nodeValue?.trim() || node.parentElement?.closest('h1')) return [];
    range.selectNode(node);
    return [range.getBoundingClientRect()];
  };
  return neighbourhood(field, CONTENT_REACH)
    .flatMap((node) => (holds(scope, node) ? measure(node) : []))
    .filter(({ width }) => width > 0);
}

/** The field together with the icons and buttons on its line, such as "show password". */
export function measureLine(field: Element): DOMRect {
  const box = field.getBoundingClientRect();
  let { left, right } = box;
  const wrapper = listAncestors(field).slice(0, 3).at(-1);
  const controls = wrapper?.querySelectorAll('button, a, input, label, svg, img, i, [role=button]') ?? [];
  for (const control of [...controls].slice(0, 100)) {
    const other = control.getBoundingClientRect();
    const middle = (other.top + other.bottom) / 2;
    const adjoins = other.width > 0 && other.width < 200 && other.left < right + 40 && other.right > left - 40;
    if (!adjoins || middle < box.top || middle > box.bottom) continue;
    left = Math.min(left, other.left);
    right = Math.max(right, other.right);
  }
  return new DOMRect(left, box.top, right - left, box.height);
}

/** The buttons that may send a field: its form's own, or else the nearest below it. */
export function findSubmitButtons(field: Element): Element[] {
  const { top, bottom } = field.getBoundingClientRect();
  const distance = (button: Element): number => Math.abs(button.getBoundingClientRect().top - top);
  const nearest = (buttons: Element[]): Element[] =>
    buttons.sort((a, b) => distance(a) - distance(b)).slice(0, MOST_BUTTONS);
  const isBelow = (button: Element): boolean => {
    const box = button.getBoundingClientRect();
    return box.top >= bottom && box.width >= NARROWEST_BUTTON;
  };

  const controls = [...((field as HTMLInputElement).form?.elements ?? [])];
  const own = controls.filter((control) => (control as HTMLButtonElement).type === 'submit' && isVisible(control));
  if (own.some(isBelow)) return nearest(own);
  // A button beside another input belongs to that input.
  const standsAlone = (button: Element): boolean => !button.previousElementSibling?.matches('[type=password]');
  for (const scope of listAncestors(field).slice(0, 8)) {
    const buttons = [...scope.querySelectorAll(BUTTON)].slice(0, 100).filter(isBelow);
    if (buttons.some(standsAlone) || (buttons.length > 0 && scope.matches('form, body')))
      return nearest([...own, ...buttons]);
  }
  return nearest(own);
}

import { isVisible, listAncestors, neighbourhood, textIn } from '../dom/tree';
import { isDecoy } from './decoy';
import { describe, readClaim, takesPassword } from './describe-field';
import { asWords, says } from './form-words';

/** The stretch of a page that one form takes up, whether or not a `<form>` marks it. */
export interface Section {
  nodes: Node[];
  passwords: HTMLInputElement[];
  /** The other boxes and menus that the user fills in. */
  entries: Element[];
  /** The button that most likely sends it. */
  submit?: Element;
}

/** No real form has more controls than this on one side of a password. */
const MOST_CONTROLS = 40;
export const ENTRY =
  'select, textarea, input:not([type=hidden], [type=submit], [type=image], [type=button], [type=reset], [type=checkbox], [type=radio])';
const BUTTON =
  'button, input:is([type=submit], [type=image], [type=button]), [role=button], a:is([class*=btn i], [class*=button i], [class*=submit i])';

export function findForm(element: Element): Element | undefined {
  // In old table layouts a control belongs to a form that it is not inside.
  return (element as HTMLInputElement).form ?? listAncestors(element).find(({ localName }) => localName === 'form');
}

export function readButtonCaption(button: Element): string {
  const { value, alt } = button as HTMLInputElement;
  const own = button instanceof HTMLInputElement ? alt || value : textIn(button, 60);
  return asWords(own || button.ariaLabel || button.getAttribute('title') || '');
}

/** A button that does something else than send the form, such as "Show" or "Cancel". */
const isAside = (button: Element): boolean => says(readButtonCaption(button), 'aside', 'forgot');

/** "Save and close" and "Send code" may well send the password. */
export const leavesForm = (button: Element): boolean =>
  isAside(button) && !says(readButtonCaption(button), 'signUp', 'change', 'proceed');

export function sends(button: Element): boolean {
  if (isAside(button)) return false;
  const caption = readButtonCaption(button);
  if (button.matches('[type=submit], [type=image]')) return caption !== '' || button instanceof HTMLInputElement;
  return says(caption, 'signIn', 'signUp', 'change', 'proceed', 'destroy');
}

/** Walks out from a password field until another form begins. */
export function findSection(field: HTMLInputElement): Section {
  const nodes = neighbourhood(field);
  const at = nodes.indexOf(field);
  const form = findForm(field);
  const section: Section = { nodes: [], passwords: [field], entries: [] };

  const reach = (step: 1 | -1): number => {
    const buttons: Element[] = [];
    let edge = field;
    let entriesSinceEdge = 0;
    let index = at + step;
    for (let controls = 0; index >= 0 && index < nodes.length && controls < MOST_CONTROLS; index += step) {
      const node = nodes[index];
      if (!(node instanceof Element) || !node.matches(`${ENTRY}, ${BUTTON}`) || !isVisible(node)) continue;
      controls++;
      const isEntry = node.matches(ENTRY);
      if (findForm(node) !== form && (isEntry || findForm(node))) break;
      if (!isEntry) {
        if (sends(node)) buttons.push(node);
        if (step < 0 && buttons.length > 0 && !form) break;
      } else if (takesPassword(node)) {
        if (isDecoy(node, field)) continue;
        const [earlier, later] = (step > 0 ? [edge, node] : [node, edge]).map((one) => readClaim(describe(one)));
        const isApart = buttons.length > 0 || entriesSinceEdge > 0;
        const changes = earlier === 'current' && later === 'new' && buttons.length === 0;
        if (isApart && later !== 'confirm' && !changes) break;
        section.passwords[step > 0 ? 'push' : 'unshift'](node);
        edge = node;
        entriesSinceEdge = 0;
        buttons.length = 0;
      } else if (buttons.length > 0) {
        break;
      } else {
        entriesSinceEdge++;
        section.entries.push(node);
      }
    }
    if (step > 0)
      section.submit =
        buttons.find((button) => button.matches('[type=submit], [type=image], button:not([type])')) ?? buttons[0];
    return index;
  };

  section.nodes = nodes.slice(reach(-1) + 1, reach(1));
  return section;
}

import { ancestorsOf, nodesIn, parentOf, referenced, textIn } from '../dom/tree';
import { ABOUT_PASSWORD, CONFIRM, CURRENT, IDENTITY, NEW, normalise, OTHER_SECRET, SECRET } from './form-words';
import { looseLabelOf, mayHoldPassword } from './password-field';

/** How a field presents itself, in normalised text. */
export interface Description {
  /** What people read: its label, placeholder and the like. */
  label: string;
  /** What programs read: its name and id. */
  names: string;
  autocomplete: string;
}

export function describe(input: HTMLInputElement): Description {
  // Of several labels, the others are error messages or another field's, with its `for` copied by mistake.
  const candidates = [...(input.labels ?? [])];
  const nearest =
    candidates.findLast((label) => label.compareDocumentPosition(input) & Node.DOCUMENT_POSITION_FOLLOWING) ??
    candidates[0] ??
    looseLabelOf(input);
  const labels = [...(nearest ? [nearest] : []), ...referenced(input, 'aria-labelledby')].slice(0, 3);
  const stated = [
    ...labels.map((label) => textIn(label, 60)),
    input.ariaLabel?.slice(0, 60),
    input.placeholder.slice(0, 60),
  ];
  const host = ancestorsOf(input).find((element) => element.localName.includes('-') && !element.contains(input));
  const label = stated.join(' ').trim() || host?.getAttribute('label') || captionOf(input) || input.title.slice(0, 60);
  // Frameworks prefix a field's name with its form's, which says nothing of the field itself.
  const names = [input.name, input.id, input.getAttribute('formcontrolname'), host?.getAttribute('name')].map(
    (name) => /[^[\].$:]*(?=\]?$)/.exec(name?.slice(-100) ?? '')?.[0],
  );
  return {
    label: normalise(label),
    names: normalise(names.join(' ')),
    autocomplete: input.getAttribute('autocomplete')?.toLowerCase() ?? '',
  };
}

/** The text just before an unlabelled field, as in a table's first column. */
function captionOf(input: Element): string {
  for (let node: Node | null = input, climbs = 0; node && climbs < 5; node = parentOf(node), climbs++) {
    for (let before = node.previousSibling, steps = 0; before && steps < 8; before = before.previousSibling, steps++) {
      if (nodesIn(before, 60).some((inner) => inner instanceof HTMLInputElement && inner.type !== 'hidden')) return '';
      const text = before instanceof Element ? textIn(before, 60) : before instanceof Text ? before.data.trim() : '';
      if (/\p{L}/u.test(text)) return text.slice(0, 60);
    }
  }
  return '';
}

const everMasked = new WeakSet<Element>();

/** Whether a field takes a password, also while "show password" has made it plain text. */
export function takesPassword(element: Element): element is HTMLInputElement {
  if (!(element instanceof HTMLInputElement)) return false;
  if (element.type === 'password') everMasked.add(element);
  if (!everMasked.has(element) && !mayHoldPassword(element)) return false;

  const { label, names, autocomplete } = describe(element);
  if (/one-time-code|cc-/.test(autocomplete)) return false;
  // Any field may say `new-password`, as a way to keep autofill out.
  const masked = everMasked.has(element);
  const isAbout = (text: string): boolean => ABOUT_PASSWORD.test(text) || (!masked && IDENTITY.test(text));
  if (SECRET.test(label))
    return masked ? !ABOUT_PASSWORD.test(label.slice(0, 25)) : !isAbout(label) && !OTHER_SECRET.test(label);
  if (isAbout(label) || (!SECRET.test(names) && isAbout(names))) return false;
  if (!masked)
    return (SECRET.test(names) && !isAbout(names) && !OTHER_SECRET.test(label + names)) || (!label && !names.trim());
  if (autocomplete.includes('new-password') && /\bpin\b/.test(label + names)) return true;
  return !OTHER_SECRET.test(label) && (SECRET.test(names) || !OTHER_SECRET.test(names));
}

export type Claim = 'new' | 'confirm' | 'current';

/** What the field's own words say that it is. "Confirm your current password" is current; "Confirm new", confirm. */
export function claimOf({ label, names }: Description): Claim | undefined {
  const claim = (text: string): Claim | undefined => {
    const at = (pattern: RegExp): number => pattern.exec(text)?.index ?? Infinity;
    // "New password (not your old one)" is new.
    if (at(CURRENT) < at(NEW)) return 'current';
    return CONFIRM.test(text) ? 'confirm' : NEW.test(text) ? 'new' : undefined;
  };
  const [said, named] = [claim(label), claim(names)];
  return said === 'new' && named === 'confirm' ? named : (said ?? named);
}

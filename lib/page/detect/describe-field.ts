import { readAutocomplete } from '../dom/page-attributes';
import { findParent, listAncestors, nodesIn, referenced, textIn } from '../dom/tree';
import type { TextField } from '../dom/write-field';
import { asWords, type Claim, claimIn, namingClauses, says } from './form-words';
import { findLooseLabel, isMaskedByStyle, mayHoldPassword } from './password-field';

/** How a field presents itself, in normalised text. */
export interface Description {
  /** What people read: its label, placeholder and the like. */
  label: string;
  /** What programs read: its name and id. */
  names: string;
  /** The tokens of `autocomplete` that say what it holds. */
  autocomplete: string;
  /** The tokens of `autocomplete` that say which fields it belongs with, such as `section-admin`. */
  scope: string;
}

const SCOPE = /^(section-|shipping$|billing$)/;

/** The element that a component's own input stands for. */
const findHost = (input: Element): Element | undefined =>
  listAncestors(input).find((element) => element.localName.includes('-') && !element.contains(input));

/** The texts that name a field to people, the surest first. */
function readLabels(input: TextField): string[] {
  // Of several labels, the others are error messages or another field's, with its `for` copied by mistake.
  const candidates = [...(input.labels ?? [])];
  const nearest =
    candidates.findLast((label) => label.compareDocumentPosition(input) & Node.DOCUMENT_POSITION_FOLLOWING) ??
    candidates[0] ??
    findLooseLabel(input);
  const labels = [...(nearest ? [nearest] : []), ...referenced(input, 'aria-labelledby')].slice(0, 3);
  const stated = [
    ...labels.map((label) => textIn(label, 60)),
    input.ariaLabel?.slice(0, 60),
    input.placeholder.slice(0, 60),
  ];
  const given = stated.flatMap((text) => text?.trim() || []);
  return given.length > 0
    ? given
    : [findHost(input)?.getAttribute('label') || readTextBefore(input) || input.title.slice(0, 60)];
}

export function readLabel(input: TextField): string {
  return (readLabels(input)[0] ?? '').slice(0, 60).replace(/[\s:*：]+$/, '');
}

export function describe(input: HTMLInputElement): Description {
  const [label, host] = [readLabels(input).join(' '), findHost(input)];
  // Frameworks prefix a field's name with its form's, which says nothing of the field itself.
  const names = [input.name, input.id, input.getAttribute('formcontrolname'), host?.getAttribute('name')].map(
    (name) => /[^[\].$:]*(?=\]?$)/.exec(name?.slice(-100) ?? '')?.[0],
  );
  const tokens = readAutocomplete(input).toLowerCase().split(/\s+/);
  return {
    label: withoutSharedTopic(asWords(label), input),
    names: asWords(names.join(' ')),
    autocomplete: tokens.filter((token) => !SCOPE.test(token)).join(' '),
    scope: tokens.filter((token) => SCOPE.test(token)).join(' '),
  };
}

/** "Identity verification password" under "Identity verification user" confirms nothing: those words name the part of the form. */
function withoutSharedTopic(label: string, input: HTMLInputElement): string {
  if (!input.form || !says(label, 'confirm')) return label;
  const inputs = [...input.form.querySelectorAll('input')];
  const earlier = inputs.slice(0, Math.max(0, inputs.indexOf(input)));
  const above = earlier.at(-1);
  if (above?.type !== 'text' || earlier.some(mayHoldPassword)) return label;
  const [own, other] = [label.split(' '), asWords(readLabel(above)).split(' ')];
  const shared = own.findIndex((word, at) => word !== other[at]);
  return shared > 1 ? own.slice(shared).join(' ') : label;
}

/** The text just before an unlabelled field, as in a table's first column. */
function readTextBefore(input: Element): string {
  for (let node: Node | null = input, climbs = 0; node && climbs < 5; node = findParent(node), climbs++) {
    for (let before = node.previousSibling, steps = 0; before && steps < 8; before = before.previousSibling, steps++) {
      if (nodesIn(before, 60).some((inner) => inner instanceof HTMLInputElement && inner.type !== 'hidden')) return '';
      const text = before instanceof Element ? textIn(before, 60) : before instanceof Text ? before.data.trim() : '';
      if (/\p{L}/u.test(text)) return text.slice(0, 60);
    }
  }
  return '';
}

const everMasked = new WeakSet<Element>();

/** What can be told of a field before any language is loaded. One that was once masked stays a candidate. */
export function mayTakePassword(element: Element): element is HTMLInputElement {
  if (everMasked.has(element)) return true;
  if (!mayHoldPassword(element)) return false;
  if (element.type === 'password' || isMaskedByStyle(element)) everMasked.add(element);
  return true;
}

/** Whether a field takes a password, also while "show password" has made it plain text. */
export function takesPassword(element: Element): element is HTMLInputElement {
  if (!mayTakePassword(element)) return false;
  const { label, names, autocomplete } = describe(element);
  if (/one-time-code|cc-/.test(autocomplete)) return false;
  // Any field may say `new-password`, as a way to keep autofill out.
  const masked = everMasked.has(element);
  const isAbout = (text: string): boolean =>
    says(text, 'aboutPassword') || (element.type !== 'password' && says(text, 'identity'));
  const naming = namingClauses(label).join(',');
  if (says(label, 'password'))
    return masked ? !says(naming.slice(0, 25), 'aboutPassword') : !isAbout(naming) && !says(naming, 'otherSecret');
  const isNamed = says(names, 'password');
  if (isAbout(label) || (!isNamed && isAbout(names))) return false;
  const isNameless = !label && !names.trim();
  if (!masked) return isNameless || (isNamed && !isAbout(names) && !says(`${label} ${names}`, 'otherSecret'));
  if (autocomplete.includes('new-password') && /\bpin\b/.test(`${label} ${names}`)) return true;
  return !says(label, 'otherSecret') && (isNamed || !says(names, 'otherSecret'));
}

/** What the field's own words say that it is. */
export function readClaim({ label, names }: Description): Claim | undefined {
  const [said, named] = [claimIn(label), claimIn(names)];
  // "Enter your password to confirm" may mean either password, and the field's name tells which.
  if (said === 'confirm' && named === 'current' && !says(`${label} ${names}`, 'new')) return named;
  return said === 'new' && named === 'confirm' ? named : (said ?? named);
}

/** Whether a field names the secret of another service, such as a mail server or a database. */
export function namesService({ label, names }: Description): boolean {
  const [head = '', ...rest] = namingClauses(label);
  // "Password (proxy)" names the field. A whole sentence there only explains it.
  const tags = rest.filter((clause) => clause.trim().split(' ').length <= 2);
  return [head, ...tags].some((words) => says(words, 'service', 'server')) || says(names, 'service');
}

export function namesNetwork(entry: Element): boolean {
  return entry instanceof HTMLInputElement && says(Object.values(describe(entry)).join(), 'networkName');
}

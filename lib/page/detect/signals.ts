import type { FormMeaning } from '../../rules/language/language';
import { findParent, isVisible, listAncestors, textIn } from '../dom/tree';
import { type Description, describe, namesService, readClaim } from './describe-field';
import { asWords, claimIn, says, weighSignUp } from './form-words';
import { findForm, readButtonCaption, type Section } from './section';

/** What is known of a password field that has no partner to tell its role. */
interface Evidence extends Description {
  field: HTMLInputElement;
  section: Section;
  /** The visible text from the first control of the section to a little past its button. */
  texts: string[];
  /** The last headings before the field, the nearest first. */
  headings: string[];
}

const HEADING =
  'h1, h2, h3, h4, h5, h6, legend, [role=heading], [class*=title i], [class*=heading i], [aria-selected=true], [class*=tabs i] > .active';
const ADDRESS = /[^\s@]@[^\s@]+\.\w/;
/** What programs call the page on which one user makes an account for another, whatever its language. */
const ADDS_USER = /\b(add|new) ?(user|member|admin)|\b(user|member|admin)s? ?(add|new)\b/;

const firstLeaning = (texts: string[]): number => texts.map(weighSignUp).find(Boolean) ?? 0;
const readNames = (element?: Element): string =>
  asWords(['id', 'name', 'class'].map((name) => element?.getAttribute(name)?.slice(0, 200) ?? '').join(' '));
const readAction = (field: Element): string => asWords(findForm(field)?.getAttribute('action')?.split('?')[0] ?? '');
const readAddress = (): string => asWords(location.pathname + location.hash);
const shows = ({ texts }: Evidence, meaning: FormMeaning): boolean => texts.some((text) => says(text, meaning));

/** Each signal gives a flag or a leaning, and counts for that times its weight. Above zero, the password is new. */
const SIGNALS: Record<string, [weight: number, read: (evidence: Evidence) => number | boolean]> = {
  mostAreLogins: [-1, () => true],
  autocompleteNew: [2.5, ({ autocomplete }) => autocomplete.includes('new-password')],
  autocompleteCurrent: [-2, ({ autocomplete }) => autocomplete.includes('current-password')],
  labelNew: [5, ({ label }) => claimIn(label) === 'new'],
  nameNew: [2.5, ({ names }) => says(names, 'new')],
  reentry: [-3, (evidence) => readClaim(evidence) === 'confirm'],
  statesRules: [3, ({ field }) => field.hasAttribute('passwordrules')],
  fieldNames: [1.5, ({ field }) => weighSignUp(readNames(field))],
  button: [3.5, ({ section: { submit } }) => (submit ? weighSignUp(readButtonCaption(submit)) : 0)],
  buttonNames: [1, ({ section }) => weighSignUp(readNames(section.submit))],
  buttonDestroys: [-4, ({ section: { submit } }) => !!submit && says(readButtonCaption(submit), 'destroy')],
  heading: [2, ({ headings }) => firstLeaning(headings)],
  formNames: [1.5, ({ field }) => firstLeaning([findForm(field), ...listAncestors(field).slice(0, 10)].map(readNames))],
  formAction: [1.5, ({ field }) => weighSignUp(readAction(field))],
  addsUser: [3, ({ field }) => ADDS_USER.test((readAction(field) || readAddress()).replaceAll('/', ' '))],
  address: [1, () => weighSignUp(readAddress())],
  title: [0.75, () => weighSignUp(asWords(document.title.slice(0, 200)))],
  forgot: [-3, (evidence) => shows(evidence, 'forgot')],
  remember: [-1.5, (evidence) => shows(evidence, 'remember')],
  terms: [1.25, (evidence) => shows(evidence, 'terms')],
  hasAccount: [1.5, ({ texts }) => texts.some((text) => says(text, 'hasAccount') && !says(text, 'noAccount'))],
  noAccount: [-1.5, (evidence) => shows(evidence, 'noAccount')],
  strength: [2, (evidence) => [evidence.label, ...evidence.texts].some((text) => says(text, 'strength', 'count'))],
  greetsBack: [-4, (evidence) => isLoneStep(evidence) && greetsBack(evidence)],
  knowsAccount: [-1.75, (evidence) => isLoneStep(evidence) && showsAccount(evidence)],
  passkey: [-2, ({ autocomplete }) => autocomplete.includes('webauthn') && !autocomplete.includes('new-password')],
  connection: [-3, (evidence) => Math.min(3, signsOfConnection(evidence))],
  moreEntries: [1.25, ({ section }) => Math.min(3, Math.max(0, section.entries.length - 1))],
};

/** Each signal's part in the verdict on a lone password field. */
export function weigh(field: HTMLInputElement, section: Section): Record<string, number> {
  const evidence = {
    ...describe(field),
    field,
    section,
    texts: readTexts(field, section),
    headings: findHeadings(field, section),
  };
  return Object.fromEntries(
    Object.entries(SIGNALS).map(([name, [weight, read]]) => [name, weight * Number(read(evidence))]),
  );
}

const isFixed = (entry: Element): boolean => entry.matches('[readonly], :disabled');

/** The password is all that is asked for, as on the second step of a login or a sign-up. */
const isLoneStep = ({ section }: Evidence): boolean => section.entries.every(isFixed);

function greetsBack({ headings }: Evidence): boolean {
  return (
    firstLeaning(headings) <= 0 && headings.some((heading) => says(heading, 'returning') && claimIn(heading) !== 'new')
  );
}

/** The page shows whose password it wants, just above the field. */
function showsAccount({ field, section: { nodes, entries } }: Evidence): boolean {
  const above = nodes
    .slice(0, nodes.indexOf(field))
    .filter((node): node is Text => node instanceof Text && node.data.trim() !== '');
  return entries.length > 0 || above.slice(-5).some(({ data }) => ADDRESS.test(data.slice(0, 200)));
}

/** How many things under the field's heading, and the heading itself, speak of a connection to another service. */
function signsOfConnection({ field, section: { nodes, entries }, headings: [heading = ''] }: Evidence): number {
  const at = nodes.indexOf(field);
  const isHeading = (node: Node): boolean => node instanceof Element && node.matches('h1, h2, h3, h4, h5, h6, legend');
  const start = nodes.findLastIndex((node, index) => index < at && isHeading(node));
  const end = nodes.findIndex((node, index) => index > at && isHeading(node));
  const part = nodes.slice(start + 1, end < 0 ? undefined : end);
  const boxes = entries.filter(
    (entry): entry is HTMLInputElement => entry instanceof HTMLInputElement && part.includes(entry),
  );
  return (
    boxes.map(describe).filter(namesService).length + Number(says(heading, 'service') && weighSignUp(heading) <= 0)
  );
}

function readTexts(field: HTMLInputElement, { nodes, submit }: Section): string[] {
  const visibleTexts = (from: number, to?: number): Text[] =>
    nodes
      .slice(from, to)
      .filter(
        (node): node is Text =>
          node instanceof Text && node.data.trim().length > 1 && isVisible(findParent(node) as Element),
      );
  const at = nodes.indexOf(field);
  const end = submit ? nodes.indexOf(submit) : at;
  const near = [
    ...visibleTexts(0, at).slice(-4),
    ...visibleTexts(at, end).slice(0, 30),
    ...visibleTexts(end).slice(0, 7),
  ];
  return near.map(({ data }) => asWords(data.trim().slice(0, 300)));
}

export function findHeadings(field: HTMLInputElement, { nodes }: Section): string[] {
  const before = nodes.slice(0, nodes.indexOf(field));
  const headings = before.filter(
    (node): node is Element => node instanceof Element && node.matches(HEADING) && isVisible(node),
  );
  return headings
    .slice(-3)
    .reverse()
    .map((heading) => asWords(textIn(heading, 80)));
}

import { ancestorsOf, isVisible, parentOf, textIn } from '../dom/tree';
import { claimOf, type Description, describe } from './describe-field';
import * as words from './form-words';
import { captionOfButton, formOf, type Section } from './section';

/** What is known of a password field that has no partner to tell its role. */
interface Evidence extends Description {
  field: HTMLInputElement;
  section: Section;
  /** The visible text from the first control of the section to a little past its button. */
  texts: string[];
  /** The last headings before the field, the nearest first. */
  headings: string[];
}

/** 1 for words of signing up or changing a password, -1 for words of signing in, 0 for both or neither. */
function leaning(text: string): number {
  const changes =
    words.SECRET.test(text) && (words.CHANGE.test(text) || words.NEW.test(text)) && !words.FORGOT.test(text);
  return Number(words.SIGN_UP.test(text) || changes) - Number(words.SIGN_IN.test(text));
}

const firstLeaning = (texts: string[]): number => texts.map(leaning).find(Boolean) ?? 0;
const namesOf = (element?: Element): string =>
  words.normalise(['id', 'name', 'class'].map((name) => element?.getAttribute(name)?.slice(0, 200) ?? '').join(' '));
const says =
  (pattern: RegExp) =>
  ({ texts }: Evidence) =>
    texts.some((text) => pattern.test(text));

/** Each signal gives a flag or a leaning, and counts for that times its weight. Above zero, the password is new. */
const SIGNALS: Record<string, [weight: number, read: (evidence: Evidence) => number | boolean]> = {
  mostAreLogins: [-1, () => true],
  autocompleteNew: [2.5, ({ autocomplete }) => autocomplete.includes('new-password')],
  autocompleteCurrent: [-2, ({ autocomplete }) => autocomplete.includes('current-password')],
  labelNew: [5, ({ label }) => claimOf({ label, names: '', autocomplete: '' }) === 'new'],
  nameNew: [2.5, ({ names }) => words.NEW.test(names)],
  reentry: [-3, (evidence) => claimOf(evidence) === 'confirm'],
  statesRules: [3, ({ field }) => field.hasAttribute('passwordrules')],
  fieldNames: [1.5, ({ field }) => leaning(namesOf(field))],
  button: [3.5, ({ section: { submit } }) => (submit ? leaning(captionOfButton(submit)) : 0)],
  buttonNames: [1, ({ section }) => leaning(namesOf(section.submit))],
  buttonDestroys: [-4, ({ section: { submit } }) => !!submit && words.PROVE.test(captionOfButton(submit))],
  heading: [2, ({ headings }) => firstLeaning(headings)],
  formNames: [1.5, ({ field }) => firstLeaning([formOf(field), ...ancestorsOf(field).slice(0, 10)].map(namesOf))],
  formAction: [
    1.5,
    ({ field }) => leaning(words.normalise(formOf(field)?.getAttribute('action')?.split('?')[0] ?? '')),
  ],
  address: [1, () => leaning(words.normalise(location.pathname + location.hash))],
  title: [0.75, () => leaning(words.normalise(document.title.slice(0, 200)))],
  forgot: [-3, says(words.FORGOT)],
  remember: [-1.5, says(words.REMEMBER)],
  terms: [1.25, says(words.TERMS)],
  hasAccount: [1.5, says(words.HAS_ACCOUNT)],
  noAccount: [-1.5, says(words.NO_ACCOUNT)],
  strength: [2, (evidence) => words.STRENGTH.test(evidence.label) || says(words.STRENGTH)(evidence)],
  moreEntries: [1.25, ({ section }) => Math.min(3, Math.max(0, section.entries.length - 1))],
};

/** Each signal's part in the verdict on a lone password field. */
export function weigh(field: HTMLInputElement, section: Section): Record<string, number> {
  const evidence = {
    ...describe(field),
    field,
    section,
    texts: textsOf(field, section),
    headings: headingsOf(field, section),
  };
  return Object.fromEntries(
    Object.entries(SIGNALS).map(([name, [weight, read]]) => [name, weight * Number(read(evidence))]),
  );
}

function textsOf(field: HTMLInputElement, { nodes, submit }: Section): string[] {
  const visibleTexts = (from: number, to?: number): Text[] =>
    nodes
      .slice(from, to)
      .filter(
        (node): node is Text =>
          node instanceof Text && node.data.trim().length > 1 && isVisible(parentOf(node) as Element),
      );
  const at = nodes.indexOf(field);
  const end = submit ? nodes.indexOf(submit) : at;
  const near = [
    ...visibleTexts(0, at).slice(-4),
    ...visibleTexts(at, end).slice(0, 30),
    ...visibleTexts(end).slice(0, 7),
  ];
  return near.map(({ data }) => words.normalise(data.trim().slice(0, 300)));
}

function headingsOf(field: HTMLInputElement, { nodes }: Section): string[] {
  const HEADING =
    'h1, h2, h3, h4, h5, h6, legend, [role=heading], [class*=title i], [class*=heading i], [aria-selected=true]';
  const before = nodes.slice(0, nodes.indexOf(field));
  const headings = before.filter(
    (node): node is Element => node instanceof Element && node.matches(HEADING) && isVisible(node),
  );
  return headings
    .slice(-3)
    .reverse()
    .map((heading) => words.normalise(textIn(heading, 80)));
}

import { LONGEST_LINE, LONGEST_TEXT, type Passage } from '../../rules/read/prose/passage';
import { findParent, holds, isVisible, listAncestors, neighbourhood, nodesIn, referenced } from '../dom/tree';
import { takesPassword } from './describe-field';
import { asWords, says } from './form-words';
import type { Group } from './group';
import { ENTRY, findForm } from './section';

const POINTERS = ['aria-describedby', 'aria-labelledby', 'aria-errormessage', 'aria-details', 'aria-controls'];
const TOOLTIP = /^(title|aria-label|data-.*(tip|title|content|hint|help).*)$/;
const OWN_TEXT = /^(placeholder|title|aria-(label|description)|data-.*)$/;
/** Elements that do not break a line. Page styles are no guide: hints are often hidden, or laid out as flex items. */
const INLINE = new Set([
  'a',
  'abbr',
  'b',
  'code',
  'em',
  'font',
  'i',
  'kbd',
  'mark',
  'small',
  'span',
  'strong',
  'sup',
  'tt',
  'u',
]);
const CELLS = new Set(['td', 'th', 'dt', 'dd', 'li']);
/** Lines this far from a field, or further, are not about it. */
const MOST_LINES = 40;
const EXCERPT_LINES = 14;

/** The words that belong to a group of fields, the surest first. Hidden text counts: hints often show only on focus. */
export function hintPassages({ members, role, purpose }: Group): Passage[] {
  const own = members.flatMap((field) => [
    ...attributeTexts(field, OWN_TEXT),
    ...[...(field.labels ?? []), ...POINTERS.flatMap((pointer) => referenced(field, pointer))].map((element) =>
      linesIn(nodesIn(element, 2000)).join('\n'),
    ),
  ]);
  const isPassword = role !== 'other';
  const around = isPassword || purpose !== 'account' ? nearby(members, isPassword) : [];
  const passages = [...own.map((text) => ({ text })), ...around];
  const worded = passages.filter(({ text }) => text.trim().length > 3);
  const seen = new Set<string>();
  return worded.filter(({ text }) => !seen.has(text.trim()) && seen.add(text.trim()));
}

function attributeTexts(element: Element, names: RegExp): string[] {
  const prose = [...element.attributes].filter(
    ({ name, value }) => names.test(name) && /[ \u3000-\uffff]/.test(value) && !/^\s*[[{^]|\(\?=/.test(value),
  );
  // Tooltip libraries keep markup in attributes. It is cut out, never parsed.
  return prose.map(({ value }) =>
    value
      .slice(0, LONGEST_TEXT + 1)
      .replace(/<\/?(?:li|br|p|div)\b[^<>]*>/gi, '\n')
      .replace(/<\/?[a-z][^<>]*>/gi, ''),
  );
}

/** The text around the fields, parted by whether it lies among them or among the form's other fields. */
function nearby(members: Element[], isPassword: boolean): Passage[] {
  const first = members[0] as Element;
  const nodes = neighbourhood(first);
  const at = nodes.indexOf(first);
  const form = findForm(first);
  // What is said at the current password's field is said of passwords here in general.
  const isKin = (entry: Element): boolean =>
    entry === first || (isPassword && takesPassword(entry) && findForm(entry) === form);
  const isStranger = (node: Node): node is Element =>
    node instanceof Element && node.matches(ENTRY) && isVisible(node) && !isKin(node);
  const isOwn = ownText(nodes, at, isStranger);

  const spans: { own: boolean; nodes: Node[]; before: boolean }[] = [];
  nodes.forEach((node, place) => {
    const own = isOwn(node, place);
    const open = spans.at(-1);
    if (open && open.own === own && place !== at && !isStranger(node)) open.nodes.push(node);
    else spans.push({ own, nodes: [node], before: place < at });
  });

  const own = spans.filter((span) => span.own).map((span) => ({ ...span, lines: linesIn(span.nodes) }));
  // Tooltips and dialogs are often at the far end of the page.
  const others = spans.filter((span) => isPassword && !span.own).flatMap((span) => excerpts(linesIn(span.nodes)));
  return [
    ...own.map(({ lines, before }) => ({
      text: (before ? lines.slice(-MOST_LINES) : lines.slice(0, MOST_LINES)).join('\n'),
    })),
    ...others.map((text) => ({ text, distant: true })),
  ];
}

/** Tells the nodes that lie between the neighbouring fields, and are not part of them. */
function ownText(
  nodes: Node[],
  at: number,
  isStranger: (node: Node) => node is Element,
): (node: Node, place: number) => boolean {
  const field = nodes[at] as Element;
  const previous = nodes.slice(0, at).findLast(isStranger);
  const next = nodes.slice(at).find(isStranger);
  const start = previous ? nodes.indexOf(previous) : -1;
  const end = next ? nodes.indexOf(next) : nodes.length;
  const form = findForm(field);
  const bounds = (form && holds(form, field) ? form : listAncestors(field).slice(0, 6).at(-1)) ?? field;

  // A field's box is the largest element that holds it and not its neighbour.
  const findOwnBox = (inner: Element, other: Element): Element =>
    listAncestors(inner).findLast((box) => !holds(box, other)) ?? inner;
  const ownBox = previous && findOwnBox(field, previous);
  const lastPassword = nodes.slice(at, end).findLast((node) => node instanceof Element && takesPassword(node)) as
    | Element
    | undefined;
  const nextsOwn = next ? [findOwnBox(next, lastPassword ?? field), ...((next as HTMLInputElement).labels ?? [])] : [];

  return (node, place) => {
    if (place <= start || place >= end || !holds(bounds, node)) return false;
    // In a flat form, what comes before a field is the hint of the one above.
    return place > at ? !nextsOwn.some((box) => holds(box, node)) : !ownBox || holds(ownBox, node);
  };
}

/** The few lines from each mention of a password, or of a length, on. */
function excerpts(lines: string[]): string[] {
  const found: string[] = [];
  const readLine = (line = ''): string => asWords(line.slice(0, LONGEST_LINE));
  for (let place = 0; place < lines.length; place++) {
    if (!says(readLine(lines[place]), 'password', 'strength', 'count')) continue;
    found.push(lines.slice(place, place + EXCERPT_LINES).join('\n'));
    place += EXCERPT_LINES - 1;
    // The next excerpt starts at the last mention in this one, so that no list is cut from its heading.
    const again = lines.slice(place - 5, place + 1).findLastIndex((other) => says(readLine(other), 'password'));
    if (again !== -1 && place < lines.length) place -= 6 - again;
  }
  return found;
}

/** As in a pasted text, a block starts with an empty line, an item has a bullet, and the cells of a row are parted by tabs. */
function linesIn(nodes: Node[]): string[] {
  const lines: string[] = [];
  let block: Element | undefined;
  let previousBlock: Element | undefined;
  let previous: Text | undefined;
  let previousCell: Element | undefined;
  for (const node of nodes) {
    if (node instanceof Text) {
      if (node.data.trim() === '') continue;
      const ancestors = listAncestors(node);
      if (ancestors.some(({ localName }) => localName === 'option' || localName === 'nav')) continue;
      const container = ancestors.find(({ localName }) => !INLINE.has(localName));
      const cell = ancestors.find(({ localName }) => CELLS.has(localName));
      const text = node.data.slice(0, LONGEST_TEXT + 1).replace(/\s+/g, ' ');
      if (container === block && previous && continues(previous, node)) lines[lines.length - 1] += ` ${text}`;
      else if (sharesRow(previousCell, cell)) lines[lines.length - 1] += `\t${text}`;
      else
        lines.push(
          `${container === previousBlock ? '' : '\n'}${cell?.localName === 'li' && cell !== previousCell ? '• ' : ''}${text}`,
        );
      [block, previousBlock, previous, previousCell] = [container, container, node, cell];
    } else if (node instanceof Element && !node.matches(ENTRY)) {
      const tooltips = attributeTexts(node, TOOLTIP);
      lines.push(...tooltips);
      if (tooltips.length > 0) previousCell = undefined;
      if (tooltips.length > 0 || !INLINE.has(node.localName)) block = undefined;
    }
  }
  return lines;
}

/** Cells that hold blocks of their own lay out a page, and are no row of a table. */
function sharesRow(before: Element | undefined, cell: Element | undefined): boolean {
  if (!before || !cell || before === cell || before.parentNode !== cell.parentNode) return false;
  if (cell.localName === 'dd') return before.localName === 'dt';
  return cell.matches('td, th') && ![before, cell].some((one) => one.querySelector('table, ul, ol, br, input'));
}

/** Two texts in spans of their own are usually two items of a checklist, and anything else is one sentence. */
function continues(previous: Text, text: Text): boolean {
  const [before, after] = [findParent(previous), findParent(text)];
  if (text.previousSibling?.nodeName === 'BR' || after?.previousSibling?.nodeName === 'BR') return false;
  if (before?.localName !== 'span' || after?.localName !== 'span') return true;
  return holds(before, text) || holds(after, previous);
}

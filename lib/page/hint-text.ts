import { LONGEST_TEXT } from '../rules/hints/read';
import type { Passage } from '../rules/hints/sentences';
import { takesPassword } from './describe-field';
import type { Group } from './fields';
import { ENTRY, formOf } from './section';
import { ancestorsOf, holds, isVisible, neighbourhood, nodesIn, parentOf, referenced } from './tree';
import { normalise, SECRET } from './vocabulary';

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
/** Lines this far from a field, or further, are not about it. */
const MOST_LINES = 40;

/** The words that belong to a group of fields, the surest first. Hidden text counts: hints often show only on focus. */
export function hintPassages({ members, role }: Group): Passage[] {
  const own = members.flatMap((field) => [
    ...attributeTexts(field, OWN_TEXT),
    ...[...(field.labels ?? []), ...POINTERS.flatMap((pointer) => referenced(field, pointer))].map((element) =>
      linesIn(nodesIn(element, 2000)).join('\n'),
    ),
  ]);
  const passages = [...own.map((text) => ({ text })), ...(role === 'other' ? [] : nearby(members))];
  const worded = passages.filter(({ text }) => text.trim().length > 3);
  return [...new Map(worded.map((passage) => [passage.text, passage])).values()];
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
function nearby(members: Element[]): Passage[] {
  const [first, last] = [members[0] as Element, members.at(-1) as Element];
  const nodes = neighbourhood(first);
  const [from, to] = [nodes.indexOf(first), Math.max(nodes.indexOf(first), nodes.indexOf(last))];
  const isStranger = (node: Node): node is Element =>
    node instanceof Element && node.matches(ENTRY) && !members.includes(node) && isVisible(node);
  const previous = nodes.slice(0, from).findLast(isStranger);
  const next = nodes.slice(to).find(isStranger);

  // A field's box is the largest element that holds it and neither of its neighbours.
  const boxOf = (field: Element, apart: (Element | undefined)[]): Element =>
    ancestorsOf(field).findLast((ancestor) => !apart.some((other) => other && holds(ancestor, other))) ?? field;
  const form = formOf(first);
  const bounds = (form && holds(form, first) ? form : ancestorsOf(first).slice(0, 6).at(-1)) ?? first;
  const [previousBox, nextBox] = [previous && boxOf(previous, [first]), next && boxOf(next, [last])];
  const ownBox = boxOf(first, [previous, next]);

  const start = previous ? nodes.indexOf(previous) : 0;
  const end = next ? nodes.indexOf(next) : nodes.length;
  const belongsElsewhere = (node: Node): boolean =>
    [previous, next].some((other) =>
      [...((other as HTMLInputElement | undefined)?.labels ?? [])].some((label) => holds(label, node)),
    );
  const isOwn = (node: Node, place: number): boolean => {
    if (place <= start || place >= end || !holds(bounds, node) || belongsElsewhere(node)) return false;
    if (place > from) return !(nextBox && holds(nextBox, node));
    // In a flat form, what comes before the field is the hint of the one above, unless that is a password too.
    return !previous || holds(ownBox, node) || (takesPassword(previous) && !holds(previousBox as Element, node));
  };

  const stretches: { own: boolean; nodes: Node[]; before: boolean }[] = [];
  nodes.forEach((node, place) => {
    const own = Math.abs(place - from) < 1500 && isOwn(node, place);
    const open = stretches.at(-1);
    if (open && open.own === own && place !== from && !isStranger(node)) open.nodes.push(node);
    else stretches.push({ own, nodes: [node], before: place < from });
  });

  const limit = ancestorsOf(bounds).slice(0, 2).at(-1) ?? bounds;
  const inOtherForm = (node: Node): boolean => {
    const other = parentOf(node)?.closest('form');
    return !!other && other !== form;
  };
  const passages = stretches.map(({ own, nodes: all, before }) => {
    const inner = own ? all : all.filter((node) => node instanceof Text && holds(limit, node) && !inOtherForm(node));
    const lines = linesIn(inner, own);
    const kept = before ? lines.slice(-MOST_LINES) : lines.slice(0, MOST_LINES);
    const named = own ? 0 : kept.findIndex((line) => SECRET.test(normalise(line.slice(0, 500))));
    return { text: named === -1 ? '' : kept.slice(named).join('\n'), distant: !own };
  });
  return passages.sort((a, b) => Number(a.distant) - Number(b.distant));
}

function linesIn(nodes: Node[], withTooltips = true): string[] {
  const lines: string[] = [];
  let block: Element | undefined;
  let previous: Text | undefined;
  for (const node of nodes) {
    if (node instanceof Text) {
      if (node.data.trim() === '') continue;
      const ancestors = ancestorsOf(node);
      if (ancestors.some(({ localName }) => localName === 'option' || localName === 'nav')) continue;
      const container = ancestors.find(({ localName }) => !INLINE.has(localName));
      const text = node.data.slice(0, LONGEST_TEXT + 1).replace(/\s+/g, ' ');
      if (container === block && previous && continues(previous, node)) lines[lines.length - 1] += ` ${text}`;
      else lines.push(text);
      [block, previous] = [container, node];
    } else if (node instanceof Element && !node.matches(ENTRY)) {
      const tooltips = withTooltips ? attributeTexts(node, TOOLTIP) : [];
      lines.push(...tooltips);
      if (tooltips.length > 0 || !INLINE.has(node.localName)) block = undefined;
    }
  }
  return lines.map((line) => line.trim());
}

/** Two texts in spans of their own are usually two items of a checklist, and anything else is one sentence. */
function continues(previous: Text, text: Text): boolean {
  const [before, after] = [parentOf(previous), parentOf(text)];
  if (text.previousSibling?.nodeName === 'BR' || after?.previousSibling?.nodeName === 'BR') return false;
  return !(
    before !== after &&
    before?.localName === 'span' &&
    after?.localName === 'span' &&
    !holds(before, text) &&
    !holds(after, previous)
  );
}

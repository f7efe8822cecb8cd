import type { Answer, FieldState, Line } from '../../rules/refusal/answer';
import { mayHoldPassword } from '../detect/password-field';
import { holds, isVisible, listAncestors, neighbourhood, nodesIn, referenced } from '../dom/tree';

const ENTRY = 'select, textarea, input:not([type=hidden], [type=submit], [type=image], [type=button], [type=reset])';
const INLINE = /^(a|abbr|b|code|em|font|i|kbd|mark|q|samp|small|span|strong|sup|tt|u)$/;
const ERROR = /error|invalid|danger|fail|warning|negative/i;
const SUCCESS = /success|positive|confirmation|(^|[ _-])(ok|done|updated)\b/i;
const ANNOUNCED =
  '[role=alert], [role=status], [aria-live], output, [class*=toast i], [class*=snack i], [class*=flash i], [class*=alert i]';
/** A button's caption reports nothing, and a listing's colours are those of its syntax. */
const UNREAD = 'button, code:has(span, pre)';
const MOST_LINES = 400;
const LONGEST_LINE = 500;
const MOST_FIELDS = 60;

/** An answer, with what tells later which parts of it have changed. */
export interface Look extends Answer {
  /** The text that each node had. */
  texts: Map<Node, string>;
  invalid: Set<Element>;
  passwords: HTMLInputElement[];
}

/** A name for a field that holds across a reload of its page. */
export function fieldKey(field: Element): string {
  const { name, id, type, form } = field as HTMLInputElement;
  // Frameworks number their ids anew on each visit.
  const stable = name || (/\d{2}|:/.test(id) ? '' : id);
  return (
    stable.slice(0, 100) ||
    `${type} ${[...(form ?? field.ownerDocument).querySelectorAll('input')].indexOf(field as HTMLInputElement)}`
  );
}

/** The visible text and fields around a field, and at the top and the end of the page, where summaries and toasts are. */
export function lookAround(field: Element | undefined, hide: (text: string) => string, earlier?: Look): Look {
  const ends = [document.body, ...[...(document.body?.children ?? [])].slice(-5)].flatMap((root) =>
    root ? nodesIn(root, 1500) : [],
  );
  const nodes = [...new Set([...(field?.isConnected ? neighbourhood(field) : []), ...ends])];
  const entries = nodes
    .filter((node): node is HTMLInputElement => node instanceof Element && node.matches(ENTRY) && isVisible(node))
    .slice(0, MOST_FIELDS);
  const findOwner = ownersAmong(entries);
  const lines: Line[] = [];
  const texts = new Map<Node, string>();
  let [block, before]: (Element | undefined)[] = [];

  for (const node of nodes) {
    if (node instanceof Element && (node.localName === 'br' || node.matches(ENTRY))) block = undefined;
    if (entries.includes(node as HTMLInputElement)) before = node as Element;
    if (!(node instanceof Text) || node.data.trim() === '' || lines.length > MOST_LINES) continue;
    const ancestors = listAncestors(node);
    if (!ancestors[0] || !isVisible(ancestors[0]) || ancestors.some((element) => element.matches(UNREAD))) continue;
    texts.set(node, node.data);
    const container = ancestors.find(({ localName }) => !INLINE.test(localName));
    const text = hide(node.data.slice(0, 2 * LONGEST_LINE))
      .slice(0, LONGEST_LINE)
      .replace(/\s+/g, ' ')
      .trim();
    const line = { text, tone: readTone(ancestors), isStale: earlier?.texts.get(node) === node.data };
    const open = lines.at(-1);
    // A message in a span is often added right beside a label or a hint. A link within a message has a colour of its own.
    const isSameLine = open?.tone === line.tone || (open?.tone && ancestors[0].closest('a'));
    if (open && container === block && isSameLine)
      Object.assign(open, {
        text: `${open.text} ${text}`.slice(0, LONGEST_LINE),
        isStale: open.isStale && line.isStale,
      });
    else
      lines.push({
        ...line,
        text: container?.localName === 'li' ? `• ${text}` : text,
        field: findOwner(ancestors, before),
      });
    block = container;
  }

  // The browser's own bubble is in no page's text.
  for (const entry of entries.filter((one) => mayHoldPassword(one) && one.value !== '' && !one.validity.valid)) {
    const text = entry.validity.patternMismatch && entry.title ? entry.title : entry.validationMessage;
    lines.push({ text: hide(text).slice(0, LONGEST_LINE), field: fieldKey(entry), tone: 'error' });
  }

  const invalid = new Set<Element>(
    entries.filter((entry) => entry.ariaInvalid === 'true' || /(^|[ _-])(is-invalid|error)\b/i.test(entry.className)),
  );
  const fields = entries.map(
    (entry): FieldState => ({
      key: fieldKey(entry),
      isPassword: mayHoldPassword(entry),
      isInvalid: invalid.has(entry) && !earlier?.invalid.has(entry),
      hasValue: entry.matches('input:not([type=checkbox], [type=radio])') && entry.value !== '',
    }),
  );
  const lang = (field?.closest('[lang]') ?? document.documentElement).getAttribute('lang')?.slice(0, 20) ?? '';
  return { lang, lines, fields, texts, invalid, passwords: entries.filter(mayHoldPassword) };
}

function readTone(ancestors: Element[]): Line['tone'] {
  const form = ancestors.findIndex(({ localName }) => localName === 'form' || localName === 'body');
  // A wrapper that holds the field too is marked for the field's sake, and its label is no message.
  const near = ancestors
    .slice(0, Math.min(4, form === -1 ? 4 : form))
    .filter((element) => !element.querySelector('input'));
  const [red = 0, green = 0, blue = 0] =
    getComputedStyle(ancestors[0] as Element)
      .color.match(/[\d.]+/g)
      ?.map(Number) ?? [];
  const isRed = red > 130 && red > 1.8 * Math.max(green, blue) && !ancestors[0]?.closest('a');
  const isMarked = (name: RegExp): boolean => near.some((one) => name.test(`${one.getAttribute('class')} ${one.id}`));
  if (isMarked(SUCCESS) && !isMarked(ERROR)) return 'success';
  if (isRed || isMarked(ERROR)) return 'error';
  if (green > 90 && green > 1.3 * Math.max(red, blue) && !ancestors[0]?.closest('a')) return 'success';
  if (ancestors.slice(0, 5).some((element) => element.matches(ANNOUNCED))) return 'alert';
  return near.some(({ localName }) => localName === 'a') ? 'link' : undefined;
}

/** Tells which field a text stands with: the one that points to it, or whose box it is in, or else the one before it in a flat form. */
function ownersAmong(
  entries: HTMLInputElement[],
): (ancestors: Element[], before: Element | undefined) => string | undefined {
  const owners = new Map<Element, Element>();
  const unboxed = new Set<Element>();
  for (const entry of entries) {
    const isShared = (box: Element): boolean =>
      box.matches('form, body') || entries.some((other) => other !== entry && holds(box, other));
    const ancestors = listAncestors(entry);
    const box = ancestors[ancestors.findIndex(isShared) - 1];
    // What follows the field that confirms a password is about the whole form.
    const confirms = entry === entries.at(-1) && entries.at(-2)?.type === 'password';
    if ((!box || box.localName === 'label') && !confirms) unboxed.add(entry);
    const pointed = [
      ...referenced(entry, 'aria-describedby'),
      ...referenced(entry, 'aria-errormessage'),
      ...(entry.labels ?? []),
    ];
    for (const element of box ? [box, ...pointed] : pointed) owners.set(element, entry);
  }
  return (ancestors, before) => {
    const form = (before as HTMLInputElement | undefined)?.form;
    const isFlat = before && unboxed.has(before) && form && ancestors.includes(form);
    const owner = ancestors.map((element) => owners.get(element)).find(Boolean) ?? (isFlat ? before : undefined);
    return owner && fieldKey(owner);
  };
}

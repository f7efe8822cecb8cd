import { findShadowRoot } from './focus';

const OPAQUE = new Set(['script', 'style', 'noscript', 'template', 'svg', 'select', 'datalist', 'textarea', 'head']);
/** The elements that can have a shadow root. Asking for one is a call into the browser. */
const MAY_HOST = /-|^(article|aside|blockquote|body|div|footer|h\d|header|main|nav|p|section|span)$/;

/** A frame's content scripts share one global scope, which the page cannot reach. */
const scope = globalThis as { wordrollElements?: WeakSet<Node> };
scope.wordrollElements ??= new WeakSet();

/** Wordroll's own elements, which none of its scripts reads as part of the page. */
export const ownElements = scope.wordrollElements;

/** The parent, across shadow boundaries. */
export function findParent(node: Node): Element | null {
  const parent = node.parentNode;
  return parent instanceof ShadowRoot ? parent.host : parent instanceof Element ? parent : null;
}

export function listAncestors(node: Node): Element[] {
  const ancestors: Element[] = [];
  for (let parent = findParent(node); parent; parent = findParent(parent)) ancestors.push(parent);
  return ancestors;
}

export function holds(container: Element, node: Node): boolean {
  for (let inner: Node | null = node; inner; inner = findParent(inner)) if (inner === container) return true;
  return false;
}

/** Adds a node and all within it to `nodes`, up to `most` in all. Backwards, it adds them in reverse document order. */
function gather(node: Node, forwards: boolean, nodes: Node[], most: number): void {
  if (ownElements.has(node)) return;
  if (forwards) nodes.push(node);
  if (node instanceof Element && !OPAQUE.has(node.localName)) {
    const parents = [MAY_HOST.test(node.localName) ? findShadowRoot(node) : null, node];
    for (const parent of forwards ? parents : parents.reverse()) {
      gatherFrom((forwards ? parent?.firstChild : parent?.lastChild) ?? null, forwards, nodes, most);
    }
  }
  if (!forwards) nodes.push(node);
}

function gatherFrom(start: Node | null, forwards: boolean, nodes: Node[], most: number): void {
  for (let node = start; node && nodes.length < most; node = forwards ? node.nextSibling : node.previousSibling) {
    gather(node, forwards, nodes, most);
  }
}

export function nodesIn(root: Node, most = Infinity): Node[] {
  const nodes: Node[] = [];
  gather(root, true, nodes, most);
  return nodes;
}

/** How many nodes on each side of a field are looked at, so that a huge page costs no more than a large one. */
const REACH = 2500;

/** The nodes around an element in document order, through shadow roots, with the element and its ancestors. */
export function neighbourhood(element: Element, reach = REACH): Node[] {
  const before: Node[] = [];
  const after: Node[] = [];
  for (const node of [element, ...listAncestors(element)]) {
    before.push(node);
    gatherFrom(node.previousSibling, false, before, reach);
    gatherFrom(node.nextSibling, true, after, reach);
    if (node.parentNode instanceof ShadowRoot) gatherFrom(node.parentNode.host.firstChild, true, after, reach);
  }
  return [...before.reverse(), ...after];
}

export function isVisible(element: Element): boolean {
  return element.checkVisibility({ visibilityProperty: true });
}

/** A link that leads somewhere, and is no button in disguise. */
export const isLink = (element: Element): boolean =>
  element.matches('a[href]:not([href=""], [href^="#"], [href^="javascript:"])');

/** The elements that an attribute such as `aria-describedby` names. */
export function referenced(element: Element, attribute: string): Element[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  return (element.getAttribute(attribute)?.split(/\s+/) ?? []).flatMap((id) => root.getElementById?.(id) ?? []);
}

/** The start of an element's text, with a space between nodes. */
export function textIn(element: Element, most = 200): string {
  const texts = nodesIn(element, 60).map((node) => (node instanceof Text ? node.data.slice(0, 4 * most) : ''));
  return texts.join(' ').replace(/\s+/g, ' ').trim().slice(0, most);
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** All that decides where the card stands, in the window's coordinates. */
export interface Scene {
  width: number;
  height: number;
  isRtl: boolean;
  /** The field, with its icons. */
  line: Box;
  /** On a web page, an empty field brings up the browser's or a password manager's menu. */
  hasMenu: boolean;
  /** What the card never covers, besides the field. */
  barriers: Box[];
  /** The form's other fields and its text, which the card covers only for want of room. */
  content: Box[];
}

const WIDTH = 340;
/** With less room than this the card cannot show a phrase and its buttons together. */
const SMALLEST = { width: 200, height: 56 };
/** Below this height card.css makes the card compact. */
const SHORT_WINDOW = 300;
/** With this much height, a card that scrolls is still easy to use. */
const AMPLE_HEIGHT = 320;
const BUTTONS_HEIGHT = 48;
/** No page can measure the menu. This holds Firefox's offer of a password, or a few of Chromium's saved logins. */
const MENU = { width: 360, height: 200 };
/** What each drawback of a spot costs: `cut` for the whole card, and the last three for each pixel. */
const COST = { buttonsInMenu: 1500, inMenu: 150, covering: 250, cut: 6000, narrowed: 2, away: 0.4, unaligned: 0.05 };

const findGap = (height: number): number => (height < SHORT_WINDOW ? 2 : 8);
const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));
const sharesColumn = (a: Box, b: Box): boolean => a.left < b.right && b.left < a.right;
const overlaps = (a: Box, b: Box): boolean => sharesColumn(a, b) && a.top < b.bottom && b.top < a.bottom;

export function hasRoom({ left, right, top, bottom }: Box, width: number, height: number): boolean {
  const least = SMALLEST.height + 2 * findGap(height);
  const room = bottom < 0 || top > height ? (height - bottom + top) / 2 : Math.max(top, height - bottom);
  return (Math.max(left, width - right) >= WIDTH && height >= least) || (width >= SMALLEST.width && room >= least);
}

function findMenu({ line, isRtl }: Scene): Box {
  const left = isRtl ? Math.min(line.left, line.right - MENU.width) : line.left;
  const right = isRtl ? line.right : Math.max(line.right, line.left + MENU.width);
  return { left, right, top: line.bottom, bottom: line.bottom + MENU.height };
}

/** Columns of the window's height, widest first: beside the field, its menu or its whole form, and in line with it. */
function findColumns(scene: Scene, menu: Box, gap: number): Box[] {
  const { line, isRtl, content, height } = scene;
  const edge = scene.width - gap;
  const width = Math.min(WIDTH, edge - gap);
  const after = (x: number): [number, number] => [x + gap, Math.min(x + gap + WIDTH, edge)];
  const before = (x: number): [number, number] => [Math.max(gap, x - gap - WIDTH), x - gap];
  const inLine = (x: number): [number, number] => [clamp(x, gap, edge - width), clamp(x + width, gap + width, edge)];
  const sides = [[line], [menu], [line, ...content]].flatMap((boxes) => {
    const end = after(Math.ceil(Math.max(...boxes.map(({ right }) => right))));
    const start = before(Math.floor(Math.min(...boxes.map(({ left }) => left))));
    return isRtl ? [start, end] : [end, start];
  });
  // The card leaves the window with its field.
  const top = line.bottom < 0 ? line.top - height : gap;
  const bottom = line.top > height ? line.bottom + height : height - gap;
  return [...sides, inLine(Math.round(isRtl ? line.right - width : line.left)), inLine(isRtl ? 0 : edge)]
    .map(([left, right]) => ({ left, right, top, bottom }))
    .filter(({ left, right }) => right - left >= Math.min(width, SMALLEST.width))
    .sort((a, b) => b.right - b.left - (a.right - a.left));
}

/** The stretches of a column that no barrier reaches into. */
function splitColumn(column: Box, barriers: Box[], gap: number): Box[] {
  const spaces: Box[] = [];
  let { top } = column;
  for (const box of barriers.filter((barrier) => sharesColumn(barrier, column)).sort((a, b) => a.top - b.top)) {
    spaces.push({ ...column, top, bottom: Math.min(column.bottom, box.top - gap) });
    top = Math.max(top, box.bottom + gap);
  }
  return [...spaces, { ...column, top }].filter((space) => space.bottom > space.top);
}

function rateSpot(spot: Box, wantedHeight: number, { line, content, hasMenu }: Scene, menu: Box): number {
  const across = Math.max(0, spot.left - line.right, line.left - spot.right);
  const down = Math.max(0, spot.top - line.bottom, line.top - spot.bottom);
  return (
    COST.buttonsInMenu * Number(hasMenu && overlaps({ ...spot, top: spot.bottom - BUTTONS_HEIGHT }, menu)) +
    COST.inMenu * Number(hasMenu && overlaps(spot, menu)) +
    COST.covering * content.filter((box) => overlaps(spot, box)).length +
    COST.cut * Math.max(0, 1 - (spot.bottom - spot.top) / Math.min(wantedHeight, AMPLE_HEIGHT)) +
    COST.away * (across + down) +
    COST.unaligned * Math.abs(spot.bottom - line.bottom)
  );
}

/**
 * The cheapest spot that is clear of the field and the barriers, and the height to which the card may grow there. With
 * nothing in the way, the card stands beside the field and rises from its lower edge, above any menu.
 */
export function chooseSpot(scene: Scene, heightAt: (width: number) => number): (Box & { room: number }) | undefined {
  const gap = findGap(scene.height);
  const menu = findMenu(scene);
  let best: (Box & { room: number; cost: number }) | undefined;
  for (const column of findColumns(scene, menu, gap)) {
    const narrowing = COST.narrowed * (WIDTH - (column.right - column.left));
    // No spot is nearer than the gap, and each new width costs a layout.
    if (best && best.cost - 1 <= narrowing + COST.away * gap) break;
    const wanted = heightAt(column.right - column.left);
    const content = scene.content.filter((box) => overlaps(box, column));
    for (const space of splitColumn(column, [scene.line, ...scene.barriers], gap)) {
      const room = space.bottom - space.top;
      const height = Math.min(wanted, room);
      const edges = [...content, menu].flatMap((box) => [box.top - gap - height, box.bottom + gap]);
      const tops = [scene.line.bottom - height, ...edges].map((top) => clamp(top, space.top, space.bottom - height));
      for (const top of new Set(tops)) {
        const spot = { ...space, top, bottom: top + height };
        const cost = narrowing + rateSpot(spot, wanted, { ...scene, content }, menu);
        // Fractions of a pixel decide nothing.
        if (!best || cost < best.cost - 1) best = { ...spot, room, cost };
      }
    }
  }
  return best;
}

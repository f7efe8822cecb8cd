import { expect, test } from 'vitest';
import { chooseSpot, hasRoom } from '../../../lib/page/card/spot';

const box = (left, top, width, height) => ({ left, top, right: left + width, bottom: top + height });
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const HEIGHT = 165;

/** Returns the spot, after checking that the mirrored scene gives the mirrored spot. */
function choose(given, height = HEIGHT) {
  const scene = { width: 1200, height: 800, isRtl: false, hasMenu: true, barriers: [], content: [], ...given };
  const flip = (one) => ({ ...one, left: scene.width - one.right, right: scene.width - one.left });
  const { line, barriers, content } = scene;
  const mirrored = {
    ...scene,
    isRtl: true,
    line: flip(line),
    barriers: barriers.map(flip),
    content: content.map(flip),
  };
  const spot = chooseSpot(scene, () => height);
  expect(flip(chooseSpot(mirrored, () => height))).toEqual(spot);
  return spot;
}

test('with nothing in the way, the card rises from the lower edge of the field, beside it', () => {
  expect(choose({ line: box(400, 300, 200, 30) })).toMatchObject(box(608, 165, 340, HEIGHT));
});

test("by a short field near the top, the card is clear of the browser's menu", () => {
  const spot = choose({ line: box(40, 119, 190, 24) });
  expect([overlap(spot, box(40, 143, 335, 118)), spot.top < 143]).toEqual([false, true]);
});

test.each([
  ['a longer confirm field', box(40, 100, 500, 30)],
  ["the site's message beside the field", box(250, 45, 260, 20)],
])('the card keeps off %s', (_, other) => {
  for (const hasMenu of [true, false])
    expect(overlap(choose({ line: box(40, 40, 200, 30), content: [other], hasMenu }), other)).toBe(false);
});

test('in a narrow window the card takes the free foot, and stands above the field if there is none', () => {
  const form = (top) => ({
    width: 360,
    height: 640,
    line: box(24, top + 80, 312, 30),
    barriers: [box(24, top + 190, 80, 30)],
    content: [0, 60, 120].flatMap((y) => [box(24, top + y, 90, 18), box(24, top + y + 20, 312, 30)]),
  });
  expect(choose(form(100)).top).toBeGreaterThan(320);
  expect(choose(form(400)).bottom).toBeLessThan(480);
});

test('at 400% there is a card wherever the field is, on screen and clear of the field', () => {
  for (let top = 0; top <= 140; top += 5) {
    const line = box(16, top, 288, 40);
    const spot = choose({ width: 320, height: 180, line }, 95);
    expect([hasRoom(line, 320, 180), overlap(spot, line), spot.top >= 0, spot.bottom <= 180]).toEqual([
      true,
      false,
      true,
      true,
    ]);
    expect(spot.bottom - spot.top).toBeGreaterThanOrEqual(56);
  }
});

test('a tall card covers text rather than open as a slit', () => {
  const spot = choose({ width: 360, height: 640, line: box(24, 110, 312, 30), content: [box(24, 300, 300, 60)] }, 600);
  expect(spot.bottom - spot.top).toBeGreaterThan(400);
});

test('a card with room is laid out at one width only', () => {
  const widths = new Set();
  const scene = { width: 1000, height: 700, line: box(250, 300, 280, 30), barriers: [], content: [], hasMenu: true };
  chooseSpot(scene, (width) => widths.add(width) && HEIGHT);
  expect([...widths]).toEqual([340]);
});

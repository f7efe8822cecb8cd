import { readFileSync } from 'node:fs';
import { cardOf } from './card.js';
import { pause, until } from './chromium.js';
import { serveSecretSite, WAYS } from './secret-site.js';
import { parseSite } from './site-checker.js';

const KNOWN = JSON.parse(readFileSync(new URL('../../lib/rules/read/known-sites.json', import.meta.url), 'utf8'));
/** About the least time that a person takes to read an error and reach for the field. */
const REACTION_MS = 150;

/** Every bundled site's rules, each with one of the ways to refuse and one order of its errors. */
export const SECRET_SITES = Object.entries(KNOWN).map(([domain, rules], place) => ({
  domain,
  site: parseSite(rules),
  way: WAYS[place % WAYS.length],
  order: Math.floor(place / WAYS.length),
}));

let visits = 0;

/** Signs up as a user who only clicks the field, Fill and Submit. Returns each try, with the bits that the card showed. */
export async function signUpBlindly(app, secret, mostTries) {
  // A host that Wordroll knows nothing of.
  const origin = `https://secret-${++visits}.example`;
  const tries = await serveSecretSite(app.context, origin, secret);
  const page = await app.context.newPage();
  await page.goto(origin);
  const bits = [];
  while (tries.length < mostTries && !tries.at(-1)?.accepted) {
    await page.click('#new');
    const card = await cardOf(page);
    const hasFill = async () => (await card.buttons()).includes('Fill');
    if (!(await until(hasFill, 'an offer', 5000).catch(() => false))) break;
    const title = await page.title();
    await card.fill();
    const isFilled = async () => {
      const value = await page.inputValue('[name=again]');
      return value !== '' && value === (await card.phrase());
    };
    if (!(await until(isFilled, 'the fill', 5000).catch(() => false))) break;
    bits.push(await card.bits());
    await page.click('#submit');
    await until(async () => (await page.title().catch(() => title)) !== title, 'the answer');
    await pause(REACTION_MS);
  }
  await page.close();
  await app.context.unroute(`${origin}/**`);
  const { allowed, max } = secret.site;
  return {
    ...secret,
    tries: tries.map((one, at) => ({ ...one, bits: bits[at] })),
    accepted: tries.at(-1)?.accepted ?? false,
    // Required classes take a little of the room.
    underFloor: max * Math.log2(new Set(allowed).size) >= 66 && bits.some((shown) => shown < 64),
  };
}

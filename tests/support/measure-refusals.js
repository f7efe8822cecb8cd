import { existsSync, readFileSync } from 'node:fs';
import { cardOf } from './card.js';
import { pause, until } from './chromium.js';
import { DATA } from './corpus.js';
import { fatesOf } from './recent.js';
import { serveSecretSite, WAYS } from './secret-site.js';
import { parseSite } from './site-checker.js';

const KNOWN = JSON.parse(readFileSync(new URL('../../lib/rules/read/known-sites.json', import.meta.url), 'utf8'));
/** The least time that a person takes to read an error and reach for the field, and how long they may read the card. */
const [REACTION_MS, READING_MS] = [150, 2000];

/** What real products say in English, where that data is at hand. */
const ANSWERS = `${DATA}/messages/answers.tsv`;
const ROWS = existsSync(ANSWERS)
  ? readFileSync(ANSWERS, 'utf8')
      .split('\n')
      .map((line) => line.split('\t'))
  : [];
const pickWords = (meaning, place) => {
  const texts = ROWS.filter((row) => row[1] === 'en' && row[2] === meaning).map((row) => row[4]);
  return texts[place % texts.length];
};

/** Every bundled site's rules, each with one of the ways to refuse and one order of its errors. One in five first fails otherwise. */
export const SECRET_SITES = Object.entries(KNOWN).map(([domain, rules], place) => ({
  domain,
  site: parseSite(rules),
  way: WAYS[place % WAYS.length],
  order: Math.floor(place / WAYS.length),
  news: pickWords('accepted', place),
  other: place % 5 === 2 ? (pickWords('other', (place - 2) / 5) ?? 'That email address is already taken.') : undefined,
}));

let visits = 0;

/**
 * Signs up as a user who only clicks the field, Fill and Submit, and who reads the card once the site has taken a phrase.
 * Returns each try, with the bits that the card showed. One that was held up is not counted.
 */
export async function signUpBlindly(app, secret, mostTries) {
  // A host that Wordroll knows nothing of.
  const origin = `https://secret-${++visits}.example`;
  const sent = await serveSecretSite(app.context, origin, secret);
  const counted = () => sent.filter(({ isHeldUp }) => !isHeldUp);
  const page = await app.context.newPage();
  await page.goto(origin);
  const card = await cardOf(page);
  while (counted().length < mostTries && !sent.at(-1)?.accepted) {
    await page.click('#new');
    const hasFill = async () => (await card.buttons()).includes('Fill');
    if (!(await until(hasFill, 'an offer').catch(() => false))) break;
    const title = await page.title();
    await card.fill();
    const bits = await card.bits();
    await page.click('#submit');
    await until(async () => (await page.title().catch(() => title)) !== title, 'the answer');
    sent.at(-1).bits = bits;
    await pause(REACTION_MS);
  }
  const accepted = sent.at(-1)?.accepted ?? false;
  if (accepted) await page.click('#new').then(() => pause(READING_MS));
  const [fate] = await fatesOf(app, origin);
  await page.close();
  await app.context.unroute(`${origin}/**`);
  const { allowed, max } = secret.site;
  return {
    ...secret,
    origin,
    tries: counted(),
    accepted,
    fate,
    keptPhrase: sent[0]?.isHeldUp ? sent[0].password === sent[1]?.password : undefined,
    // Required classes take a little of the room.
    underFloor: max * Math.log2(new Set(allowed).size) >= 66 && sent.some(({ bits }) => bits < 64),
  };
}

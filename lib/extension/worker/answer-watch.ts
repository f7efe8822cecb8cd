import browser from 'webextension-polyfill';
import { ATTEMPT_MS, type Attempt } from '../storage/session/attempts';

export const ATTEMPTS_ALARM = 'expire-attempts';
const SCRIPT = 'after-fill';

/**
 * Has `after-fill.js` run in the pages of the hosts whose answer is awaited, and in no others. It starts with the page,
 * and so sees a message that fades, or that the first click would clear.
 */
export async function watchForAnswers(attempts: Attempt[]): Promise<void> {
  const awaited = attempts.filter(({ outcome }) => outcome === undefined || outcome === 'otherError');
  const addresses = awaited
    .flatMap(({ origin }) => URL.parse(origin) ?? [])
    .filter(({ protocol }) => /^https?:$/.test(protocol));
  const matches = [...new Set(addresses.map(({ protocol, hostname }) => `${protocol}//${hostname}/*`))].sort();
  const [present] = await browser.scripting.getRegisteredContentScripts({ ids: [SCRIPT] });
  const script = {
    id: SCRIPT,
    js: [`${SCRIPT}.js`],
    matches,
    allFrames: true,
    runAt: 'document_end' as const,
    persistAcrossSessions: false,
  };
  if (matches.length === 0) await (present && browser.scripting.unregisterContentScripts({ ids: [SCRIPT] }));
  else if (!present) await browser.scripting.registerContentScripts([script]);
  else if (String(present.matches?.toSorted()) !== String(matches))
    await browser.scripting.updateContentScripts([script]);

  const oldest = attempts.at(-1);
  if (oldest) await browser.alarms.create(ATTEMPTS_ALARM, { when: oldest.time + ATTEMPT_MS });
}

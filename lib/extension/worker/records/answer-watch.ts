import browser from 'webextension-polyfill';
import type { PhraseRecord } from '../../record/record';
import { lastActive, OFFERED_MS } from '../../record/views';

const SCRIPT = 'after-fill';

function isAwaited({ fill, ruling }: PhraseRecord): boolean {
  if (!fill || ruling || lastActive(fill) + OFFERED_MS <= Date.now()) return false;
  return ['filled', 'sent', 'unknown', 'heldUp'].includes(fill.outcome.kind);
}

/**
 * Has `after-fill.js` run in the pages of the hosts whose answer is awaited, and in no others. It starts with the page,
 * and so sees a message that fades, or that the first click would clear.
 */
export async function watchForAnswers(records: PhraseRecord[]): Promise<void> {
  const addresses = records
    .filter(isAwaited)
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
}

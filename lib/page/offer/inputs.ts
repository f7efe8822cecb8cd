import { askWorker } from '../../extension/ask-worker';
import { locale } from '../../extension/i18n';
import type { Context } from '../../extension/messages';
import type { OfferInputs } from '../../extension/offer/offer';
import { wantedBits } from '../../generator/plan';
import { DEFAULT_LIST, type WordList } from '../../wordlists/wordlist';
import { fieldKey } from '../answer/read-answer';
import { expectEcho } from '../answer/watch-answer';
import { findAccount } from '../detect/account';
import { gatherStatement } from '../detect/field-rules';
import { sampleAt, setFormWords } from '../detect/form-words';
import { type Group, wantsPhrase } from '../detect/group';

const lists = new Map<string, Promise<WordList>>();

/** The form around a field can be read once this has settled, since it brings the words of the page's languages. */
export async function loadContext(field: Element): Promise<Context> {
  const asking = askWorker('context', sampleAt(field));
  // The first use of a string blocks while the browser loads them all, which it can do while the worker answers.
  locale();
  const context = await asking;
  if (context.lastFill) expectEcho(context.lastFill.shape);
  setFormWords(context.formWords);
  return context;
}

export async function loadInputs(group: Group, context: Context): Promise<OfferInputs> {
  const loading = Promise.all([loadList(context.preferences.list), loadList(DEFAULT_LIST)]);
  const statement = gatherStatement(group);
  const reading = askWorker('sources', statement);
  const [list, fallback] = await loading;
  // Every plan starts from this count, which is made here while the worker reads the rules.
  wantedBits({ recipe: context.preferences, list, fallback });
  const role = group.role === 'confirm' ? 'new' : group.role;
  const isOwn = wantsPhrase(group) && context.lastFill?.fields.includes(fieldKey(group.field));
  const lastFill = isOwn ? context.lastFill : undefined;
  return {
    ...context,
    list,
    fallback,
    role,
    purpose: group.purpose,
    lastFill,
    statement,
    account: lastFill && findAccount(group),
    sources: await reading,
  };
}

function loadList(id: string): Promise<WordList> {
  const list =
    lists.get(id) ??
    askWorker('wordList', { id }).then(({ lines, ...rest }) => ({ ...rest, words: lines.split('\n') }));
  lists.set(id, list);
  list.catch(() => lists.delete(id));
  return list;
}

/** An import or a removal may have changed any list but the built-in default. */
export function forgetLists(): void {
  for (const id of lists.keys()) if (id !== DEFAULT_LIST) lists.delete(id);
}

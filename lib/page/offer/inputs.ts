import { locale, setNumberStyle } from '../../extension/i18n';
import { askWorker, type Context } from '../../extension/messages';
import { spellingOf } from '../../generator/words/spelling';
import type { Policy } from '../../rules/policy';
import type { Statement } from '../../rules/read/statement';
import { sitePolicy } from '../../rules/sources';
import { DEFAULT_LIST, type WordList } from '../../wordlists/wordlist';
import { statementOf } from '../detect/field-rules';
import { sampleAt, setFormWords } from '../detect/form-words';
import type { Group } from '../detect/group';

/** Everything that a phrase for one group of fields depends on. */
export interface OfferInputs extends Context {
  list: WordList;
  fallback: WordList;
  statement: Statement;
  policy: Policy;
}

const lists = new Map<string, Promise<WordList>>();

/** The form around a field can be read once this has settled, since it brings the words of the page's languages. */
export async function loadContext(field: Element): Promise<Context> {
  const asking = askWorker('context', sampleAt(field));
  // The first use of a string blocks while the browser loads them all, which it can do while the worker answers.
  locale();
  const context = await asking;
  setFormWords(context.formWords);
  setNumberStyle(context.numberStyle);
  return context;
}

export async function loadPolicy(statement: Statement): Promise<Policy> {
  return sitePolicy(await askWorker('sources', statement));
}

export async function loadInputs(group: Group, context: Context): Promise<OfferInputs> {
  const loading = Promise.all([loadList(context.preferences.list), loadList(DEFAULT_LIST)]);
  const statement = statementOf(group);
  const reading = loadPolicy(statement);
  const [list, fallback] = await loading;
  // The list is indexed here while the worker reads the rules.
  spellingOf(list, context.preferences.capitals);
  return { ...context, list, fallback, statement, policy: await reading };
}

function loadList(id: string): Promise<WordList> {
  const list =
    lists.get(id) ??
    askWorker('wordList', { id }).then(({ lines, ...rest }) => ({ ...rest, words: lines.split('\n') }));
  lists.set(id, list);
  list.catch(() => lists.delete(id));
  return list;
}

/** Drops the lists that storage keys name, since an import or a removal has changed them. */
export function forgetLists(keys: string[]): void {
  for (const id of lists.keys()) if (keys.some((key) => key.endsWith(id))) lists.delete(id);
}

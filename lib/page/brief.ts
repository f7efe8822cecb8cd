import { setDecimalMark } from '../extension/i18n';
import { askWorker, type Context } from '../extension/messages';
import { spellingOf } from '../generator/spelling';
import { DEFAULT_LIST, type WordList } from '../generator/wordlist';
import type { Policy } from '../rules/rule';
import type { Statement } from '../rules/statement';
import { statementOf } from './field-rules';
import type { Group } from './fields';

/** Everything that a phrase for one group of fields depends on. */
export interface Brief extends Context {
  list: WordList;
  fallback: WordList;
  statement: Statement;
  policy: Policy;
}

const lists = new Map<string, Promise<WordList>>();

export async function loadContext(): Promise<Context> {
  const context = await askWorker('context', {});
  setDecimalMark(context.decimalMark);
  return context;
}

export function loadPolicy(statement: Statement): Promise<Policy> {
  return askWorker('policy', statement);
}

export async function loadBrief(group: Group, context: Context): Promise<Brief> {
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

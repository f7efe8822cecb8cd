import type { Purpose } from '../../generator/recipe';
import { describe, namesNetwork } from './describe-field';
import { asWords, says } from './form-words';
import type { Section } from './section';
import { findHeadings } from './signals';

interface Clues {
  field: HTMLInputElement;
  section: Section;
  /** The field's label and names. */
  words: string;
  autocomplete: string;
  isCalledPassword: boolean;
}

function isNetworkKey({ field, section, words, isCalledPassword }: Clues): boolean {
  const isKey = isCalledPassword || field.type === 'password' || says(words, 'networkKey');
  const isForNetwork = says(words, 'wifi') || section.entries.some(namesNetwork);
  // A router's own login often stands on the same page.
  const isLogin = (): boolean => says(words, 'networkName', 'service', 'signIn', 'current') || /admin/.test(words);
  return isKey && isForNetwork && !isLogin();
}

const isUserName = ({ field, words, autocomplete }: Clues): boolean =>
  field.type === 'text' && !says(words, 'password') && (says(words, 'userName') || autocomplete === 'username');

/** The label of an answer is often just its question, and then the form has to say what it is. */
function standsUnderQuestions({ field, section, words }: Clues): boolean {
  if (says(words, 'password', 'identity', 'otherSecret')) return false;
  const [heading = ''] = findHeadings(field, section);
  const menus = section.entries.filter((entry) => entry instanceof HTMLSelectElement);
  return [heading, ...menus.map(({ name }) => asWords(name))].some((text) => says(text, 'securityAnswer'));
}

/** The first that fits holds. */
const SIGNS: [Purpose, (clues: Clues) => boolean][] = [
  ['wifi', isNetworkKey],
  ['account', ({ isCalledPassword }) => isCalledPassword],
  ['answer', ({ words }) => says(words, 'securityAnswer')],
  ['username', isUserName],
  ['answer', standsUnderQuestions],
];

/** What a field asks for. In doubt, that is an account's password. */
export function findPurpose(field: HTMLInputElement, section: Section): Purpose {
  if (field.type !== 'text' && field.type !== 'password') return 'account';
  const { label, names, autocomplete } = describe(field);
  const clues = {
    field,
    section,
    autocomplete,
    words: `${label}, ${names}`,
    isCalledPassword: says(label, 'password'),
  };
  return SIGNS.find(([, fits]) => fits(clues))?.[0] ?? 'account';
}

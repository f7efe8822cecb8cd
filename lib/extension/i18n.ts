import browser from 'webextension-polyfill';
import type messages from '../../public/_locales/en/messages.json';

export type MessageKey = keyof typeof messages;

const strings = new Map<string, string>();

/** Each string is kept, since a content script that an update has cut off can ask the browser for none. */
function loadString(key: MessageKey): string {
  const text = strings.get(key) ?? (browser.runtime?.id ? browser.i18n.getMessage(key, SLOTS) : '');
  strings.set(key, text);
  return text;
}

export function keepStrings(...keys: MessageKey[]): void {
  keys.forEach(loadString);
}

let tag: string | undefined;

/** The language of the strings in use, which is English where the browser's has no translation. */
export function locale(): string {
  if (tag) return tag;
  const [language, regional] = [loadString('language'), browser.i18n.getUILanguage()];
  tag = regional.startsWith(language) ? regional : language;
  return tag;
}

/** The direction of the strings in use, which need not be that of the browser. */
export function direction(): string {
  return loadString('direction');
}

const SLOTS = ['$1', '$2', '$3', '$4'];
/** `{1 one:word|other:words}` is the form that suits the first value. */
const PLURAL = /\{(\d) ([^}]*)\}/g;

export function t(key: MessageKey, ...values: (string | number)[]): string {
  // The values go in last, so that braces in a page's own words stay as they are.
  return loadString(key)
    .replace(PLURAL, (_, slot: string, choices: string) => {
      const forms = Object.fromEntries(choices.split('|').map((choice) => choice.split(/:(.*)/)));
      return forms[selectPlural(Number(values[Number(slot) - 1]))] ?? forms.other;
    })
    .replace(/\$(\d)/g, (_, slot: string) => {
      const value = values[Number(slot) - 1] ?? '';
      if (typeof value === 'number') return formatNumber(value);
      // Among right-to-left words, a host name or a run of symbols would otherwise be reordered.
      return direction() === 'rtl' ? `\u2068${value}\u2069` : value;
    });
}

const formats = new Map<string, Intl.NumberFormat>();

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  if (!options && value < 1000) return String(value);
  const key = JSON.stringify(options ?? {});
  const format = formats.get(key) ?? new Intl.NumberFormat(locale(), { numberingSystem: 'latn', ...options });
  formats.set(key, format);
  return format.format(value);
}

let rules: Intl.PluralRules | undefined;

function selectPlural(count: number): string {
  rules ??= new Intl.PluralRules(locale());
  return rules.select(count);
}

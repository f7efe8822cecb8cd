import browser from 'webextension-polyfill';
import type messages from '../../public/_locales/en/messages.json';

export type MessageKey = keyof typeof messages;

/** The language of the strings in use, which is English where the browser's has no translation. */
export function locale(): string {
  const language = browser.i18n.getMessage('language');
  const regional = browser.i18n.getUILanguage();
  return regional.startsWith(language) ? regional : language;
}

export function t(key: MessageKey, ...values: (string | number)[]): string {
  const texts = values.map((value) => (typeof value === 'number' ? formatNumber(value) : value));
  return browser.i18n.getMessage(key, texts);
}

const formats = new Map<string, Intl.NumberFormat>();

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  if (!options && value < 1000) return String(value);
  const key = JSON.stringify(options ?? {});
  const format = formats.get(key) ?? new Intl.NumberFormat(locale(), options);
  formats.set(key, format);
  return format.format(value);
}

let mark: string | undefined;

export function decimalMark(): string {
  mark ??= formatNumber(0.5, {}).charAt(1);
  return mark;
}

/** A page's first use of `Intl` takes a quarter of an offer's time, so a content script has the mark from the worker. */
export function setDecimalMark(known: string): void {
  mark = known;
}

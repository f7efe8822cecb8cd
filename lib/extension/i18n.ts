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

export function formatNumber(value: number, options: Intl.NumberFormatOptions = {}): string {
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat(locale(), options);
  formats.set(key, format);
  return format.format(value);
}

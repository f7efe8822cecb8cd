import { decimalMark, formatNumber, t } from '../../extension/i18n';
import { bitsOf, crackSeconds, shown } from '../../generator/strength';

export function tenthsText(bits: number): string {
  return shown(bits).toFixed(1).replace('.', decimalMark());
}

export function bitsText(bits: number): string {
  return t('bits', tenthsText(bits));
}

export function bitsEachText(listSize: number): string {
  return t('bitsEach', tenthsText(bitsOf({ kind: 'list', words: 1, listSize })));
}

export function megabytesText(bytes: number): string {
  return formatNumber(bytes / 2 ** 20, { style: 'unit', unit: 'megabyte' });
}

export function wordsText(count: number): string {
  return t('wordCount', count);
}

const SECONDS_IN = { year: 31_557_600, day: 86_400, hour: 3600, minute: 60, second: 1 };
/** `Intl` has no words for larger numbers. */
const MOST_YEARS = 1e14;

export function crackTimeText(bits: number): string {
  const seconds = crackSeconds(bits);
  const [unit, size] = Object.entries(SECONDS_IN).find(([, length]) => seconds >= length) ?? [];
  if (!unit || !size) return t('crackInstant');
  const amount = Math.min(seconds / size, MOST_YEARS);
  const duration = formatNumber(unit === 'year' ? amount : Math.round(amount), {
    style: 'unit',
    unit,
    unitDisplay: 'long',
    notation: 'compact',
    compactDisplay: 'long',
    maximumSignificantDigits: 2,
  });
  return t(amount === MOST_YEARS ? 'crackOver' : 'crackAbout', duration);
}

export function minutesText(minutes: number): string {
  const [unit, amount] =
    minutes >= 60 ? ['hour', minutes / 60] : minutes >= 1 ? ['minute', minutes] : ['second', minutes * 60];
  return formatNumber(amount, { style: 'unit', unit, unitDisplay: 'long' });
}

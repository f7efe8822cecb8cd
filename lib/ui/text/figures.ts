import { formatNumber, locale, t } from '../../extension/i18n';
import { type Attacker, countBits, crackSeconds, shown } from '../../generator/strength';

/** Without `Intl`, whose first use in a page takes a quarter of an offer's time. */
export function tenthsText(bits: number): string {
  return shown(bits).toFixed(1).replace('.', t('decimalMark'));
}

export function bitsText(bits: number): string {
  return t('bits', tenthsText(bits));
}

export function bitsEachText(listSize: number): string {
  return t('bitsEach', tenthsText(countBits({ kind: 'list', words: 1, listSize })));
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

function roughly(seconds: number): { kind: 'Instant' | 'About' | 'Over'; duration: string } {
  const [unit, size] = Object.entries(SECONDS_IN).find(([, length]) => seconds >= length) ?? [];
  if (!unit || !size) return { kind: 'Instant', duration: '' };
  const amount = Math.min(seconds / size, MOST_YEARS);
  const duration = formatNumber(unit === 'year' ? amount : Math.round(amount), {
    style: 'unit',
    unit,
    unitDisplay: 'long',
    notation: 'compact',
    compactDisplay: 'long',
    maximumSignificantDigits: 2,
  });
  return { kind: amount === MOST_YEARS ? 'Over' : 'About', duration };
}

/** A sentence about the fastest attacker, with the assumed rate. */
export function crackTimeText(bits: number): string {
  const { kind, duration } = roughly(crackSeconds(bits, 'fastHash'));
  return t(`crack${kind}`, duration);
}

/** The time alone, for a place that names the attacker beside it. */
export function crackDurationText(bits: number, attacker: Attacker): string {
  const { kind, duration } = roughly(crackSeconds(bits, attacker));
  return t(`time${kind}`, duration);
}

export function minutesText(minutes: number): string {
  const [unit, amount] =
    minutes >= 60 ? ['hour', minutes / 60] : minutes >= 1 ? ['minute', minutes] : ['second', minutes * 60];
  return formatNumber(amount, { style: 'unit', unit, unitDisplay: 'long' });
}

/** The time of day, with the date if that is not today's. */
export function clockText(time: number): string {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  return new Date(time).toLocaleString(locale(), { timeStyle: 'short', dateStyle: isToday ? undefined : 'medium' });
}

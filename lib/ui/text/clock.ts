import { locale } from '../../extension/i18n';

/** The time of day, with the date if that is not today's. */
export function clockText(time: number): string {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  return new Date(time).toLocaleString(locale(), { timeStyle: 'short', dateStyle: isToday ? undefined : 'medium' });
}

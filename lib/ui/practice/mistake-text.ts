import type { Mistake } from '../../dice/learning/mistakes';
import { locale, t } from '../../extension/i18n';

/** A sentence a line. */
export function mistakesText(mistakes: Mistake[]): string {
  const list = new Intl.ListFormat(locale());
  return mistakes
    .map((mistake) => {
      if (mistake.kind === 'extra') return t('mistake_extra', mistake.text);
      if (!('places' in mistake)) return t(`mistake_${mistake.kind}`);
      const numbers = mistake.places.map((place) => String(place + 1));
      return t(`mistake_${mistake.kind}`, list.format(numbers), numbers.length);
    })
    .join('\n');
}

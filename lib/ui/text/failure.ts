import { t } from '../../extension/i18n';

/** Why a change was not stored. The browser's own words for a full or overused store mean nothing to a user. */
export function failureText({ message }: Error): string {
  return t('saveFailed', /quota/i.test(message) ? t('storageFull') : message);
}

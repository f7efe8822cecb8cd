import { type MessageKey, t } from '../../extension/i18n';
import { NOT_IN_RECENT } from '../../extension/storage/session/inbox';

/** The first that matches counts. Each browser has its own words for a full store. */
const CAUSES: [RegExp, MessageKey][] = [
  [new RegExp(NOT_IN_RECENT), 'notInRecent'],
  [/session.*quota/i, 'notSaved_memoryFull'],
  [/no.?(device.?)?space/i, 'notSaved_diskFull'],
  [/quota/i, 'notSaved_storeFull'],
];

/** Why a change was not stored, and what to do. The words of the error itself mean nothing to a user, and are never shown. */
export function failureText(failure: Error): string {
  return t(CAUSES.find(([sign]) => sign.test(failure.message))?.[1] ?? 'notSaved');
}

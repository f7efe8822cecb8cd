import type { JSX } from 'preact';
import { returnsAfter, writeCalendar } from '../../dice/learning/reminders';
import { locale, t } from '../../extension/i18n';
import { download } from '../options/files';
import { Panel } from '../parts/Panel';

/** Opens the practice page at the test of memory. */
export const RECALL_HASH = '#recall';

export function Plan({ from }: { from: Date }): JSX.Element {
  const format = new Intl.DateTimeFormat(locale(), {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });
  const save = (): void =>
    download(
      'wordroll-practice.ics',
      writeCalendar({
        now: from,
        id: crypto.randomUUID(),
        title: t('reminderTitle'),
        description: t('reminderText'),
        url: new URL(`/practice.html${RECALL_HASH}`, location.href).href,
      }),
    );
  return (
    <Panel title={t('planTitle')}>
      <p>{t('planWhy')}</p>
      <ol class="returns">
        {returnsAfter(from).map((time) => (
          <li key={time.getTime()}>
            <time dateTime={time.toISOString()}>{format.format(time)}</time>
          </li>
        ))}
      </ol>
      <div class="row">
        <button type="button" class="primary" onClick={save}>
          {t('planSave')}
        </button>
        <p class="muted">{t('planHoldsNothing')}</p>
      </div>
    </Panel>
  );
}

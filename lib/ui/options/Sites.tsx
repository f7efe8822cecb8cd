import type { JSX } from 'preact';
import { askWorker } from '../../extension/ask-worker';
import { t } from '../../extension/i18n';
import type { SiteSettings } from '../../extension/storage/schemas';
import { changeSites, loadStoredSites } from '../../extension/storage/sites';
import { CLASSES, type ClassName } from '../../rules/adjustment';
import { date as knownSitesDate } from '../../rules/read/known-sites-about.json';
import { useStored } from '../hooks/use-stored';
import { Panel } from '../parts/Panel';
import { type Done, OnePress, type UndoHistory } from '../parts/Undoable';
import { confirmChange, undoable } from './undoable';

function summary(settings: SiteSettings): string {
  const { offers, minLength, maxLength, symbols, dismissed } = settings;
  const classes = (Object.keys(CLASSES) as ClassName[]).map((name) => {
    const requirement = settings[name];
    return requirement && `${t(`class_${name}`)}: ${t(`requirement_${requirement}`)}`;
  });
  const parts = [
    offers === false && t('offersOff'),
    minLength && t('rule_minLength', minLength),
    maxLength && t('rule_maxLength', maxLength),
    settings.maxRepeating && t('rule_maxRepeating', settings.maxRepeating),
    settings.maxSequential && t('rule_maxSequential', settings.maxSequential),
    symbols && `${t('allowedSymbols')}: ${symbols}`,
    dismissed?.length && t('dismissedCount', dismissed.length),
  ];
  return [...parts, ...classes].filter(Boolean).join(' · ');
}

async function remove(host: string): Promise<Done> {
  const changes: [string, SiteSettings][] = [[host, {}]];
  const undo = await confirmChange(changeSites(changes), () => askWorker('saveSites', { changes }));
  return undoable(undo, t('remove'), t('siteRemoved'));
}

export function Sites({ history }: { history: UndoHistory }): JSX.Element {
  const sites = [...(useStored('sites', loadStoredSites) ?? [])].sort(([a], [b]) => a.localeCompare(b));
  return (
    <Panel title={t('siteAdjustments')}>
      {sites.length === 0 ? (
        <p class="muted">{t('noAdjustments')}</p>
      ) : (
        <ul class="plain items">
          {sites.map(([host, settings]) => (
            <li class="beside" key={host}>
              <div>
                <strong>{host}</strong>
                <p class="muted">{summary(settings)}</p>
              </div>
              <OnePress name={t('removeNamed', host)} onPress={() => history.run(() => remove(host))}>
                {t('remove')}
              </OnePress>
            </li>
          ))}
        </ul>
      )}
      <p class="muted">{t('knownSitesDate', knownSitesDate)}</p>
    </Panel>
  );
}

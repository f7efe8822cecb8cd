import { askWorker } from '../../lib/extension/ask-worker';
import { t } from '../../lib/extension/i18n';
import { LargeType } from '../../lib/ui/large/LargeType';
import { mount } from '../../lib/ui/mount';
import '../../lib/ui/large/large.css';

void askWorker('takeHandover', {}).then((handover) => mount(t('largeType'), <LargeType handover={handover} />));

import { t } from '../../lib/extension/i18n';
import { askWorker } from '../../lib/extension/messages';
import { mount } from '../../lib/ui/mount';
import { PracticePage } from '../../lib/ui/practice/PracticePage';
import '../../lib/ui/practice/practice.css';

void askWorker('takePractice', {}).then((pieces) => mount(t('practice'), <PracticePage pieces={pieces} />));

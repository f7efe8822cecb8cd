import { t } from '../../lib/extension/i18n';
import { askWorker } from '../../lib/extension/messages';
import { PracticePage } from '../../lib/ui/dice/Practice';
import { mount } from '../../lib/ui/mount';
import '../../lib/ui/dice/dice.css';

void askWorker('takePractice', {}).then((pieces) => mount(t('practice'), <PracticePage pieces={pieces} />));

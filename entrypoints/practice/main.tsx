import { splitIntoPieces } from '../../lib/dice/practice';
import { askWorker } from '../../lib/extension/ask-worker';
import { t } from '../../lib/extension/i18n';
import { mount } from '../../lib/ui/mount';
import { PracticePage } from '../../lib/ui/practice/PracticePage';
import '../../lib/ui/practice/practice.css';

void askWorker('takeHandover', {}).then((handover) =>
  mount(t('practice'), <PracticePage pieces={splitIntoPieces(handover?.phrase.parts ?? [])} />),
);

import { t } from '../../lib/extension/i18n';
import { DicePage } from '../../lib/ui/dice/DicePage';
import { mount } from '../../lib/ui/mount';
import '../../lib/ui/dice/dice.css';

mount(t('diceTitle'), <DicePage />);

import { t } from '../../lib/extension/i18n';
import { DicePage } from '../../lib/ui/dice/DicePage';
import { mount } from '../../lib/ui/mount';
import '../../lib/ui/dice/dice.css';

// A reload ends the rolls, and with them the screen that was opened from them.
history.replaceState(null, '', location.pathname);
mount(t('diceTitle'), <DicePage />);

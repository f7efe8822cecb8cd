import { t } from '../../lib/extension/i18n';
import { CheckPage } from '../../lib/ui/check/CheckPage';
import { mount } from '../../lib/ui/mount';
import '../../lib/ui/check/check.css';

mount(t('checkTitle'), <CheckPage />);

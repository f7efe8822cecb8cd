import { t } from '../../lib/extension/i18n';
import { mount } from '../../lib/ui/mount';
import { Welcome } from '../../lib/ui/welcome/Welcome';
import '../../lib/ui/page.css';

mount(t('welcomeTitle'), <Welcome />);

import { t } from '../../lib/extension/i18n';
import { mount } from '../../lib/ui/mount';
import { WhyPage } from '../../lib/ui/why/WhyPage';
import '../../lib/ui/why/why.css';

mount(t('whyTitle'), <WhyPage />);

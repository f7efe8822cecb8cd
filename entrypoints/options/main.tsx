import { t } from '../../lib/extension/i18n';
import { mount } from '../../lib/ui/mount';
import { Options } from '../../lib/ui/options/Options';
import '../../lib/ui/options/options.css';

mount(t('optionsTitle'), <Options />);

import { inspectActiveTab } from '../../lib/extension/active-tab';
import { mount } from '../../lib/ui/mount';
import { Popup } from '../../lib/ui/popup/Popup';
import '../../lib/ui/popup/popup.css';

mount('Wordroll', <Popup inspection={inspectActiveTab()} />);

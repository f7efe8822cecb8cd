import { type ActiveTab, inspectActiveTab } from '../../lib/extension/active-tab';
import { loadWordList } from '../../lib/extension/wordlists';
import { DEFAULT_RECIPE } from '../../lib/generator/recipe';
import { recipeBits } from '../../lib/generator/words';
import { crackTimeText } from '../../lib/ui/figures';
import { mount } from '../../lib/ui/mount';
import { Popup } from '../../lib/ui/popup/Popup';
import '../../lib/ui/popup/popup.css';

const show = (tab?: ActiveTab): void => mount('Wordroll', <Popup tab={tab} />);

void inspectActiveTab(show);
// Indexing the usual list and starting `Intl` take a while, so both are done while the tab is being asked.
void loadWordList(DEFAULT_RECIPE.list).then((list) => crackTimeText(recipeBits(DEFAULT_RECIPE, list)));
show();

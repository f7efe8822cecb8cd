import { type ActiveTab, findActiveTab, inspectTab } from '../../lib/extension/active-tab';
import { loadWordList } from '../../lib/extension/wordlists';
import { DEFAULT_RECIPE } from '../../lib/generator/recipe';
import { DEFAULT_LIST } from '../../lib/generator/wordlist';
import { recipeBits } from '../../lib/generator/words';
import { crackTimeText } from '../../lib/ui/figures';
import { mount } from '../../lib/ui/mount';
import { Popup } from '../../lib/ui/popup/Popup';
import '../../lib/ui/popup/popup.css';

const show = (tab?: ActiveTab): void => mount('Wordroll', <Popup tab={tab} />);

void findActiveTab().then(async (tab) => {
  // The page is the slowest to answer, so it is asked first. Meanwhile the usual list is indexed, and `Intl` started.
  void inspectTab(tab, show);
  show();
  crackTimeText(recipeBits(DEFAULT_RECIPE, await loadWordList(DEFAULT_LIST)));
});

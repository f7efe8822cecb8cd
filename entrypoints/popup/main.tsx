import { loadWordList } from '../../lib/extension/load-wordlist';
import { DEFAULT_RECIPE } from '../../lib/generator/recipe';
import { recipeBits } from '../../lib/generator/words/word-plan';
import { mount } from '../../lib/ui/mount';
import { type ActiveTab, findActiveTab, inspectTab } from '../../lib/ui/popup/active-tab';
import { Popup } from '../../lib/ui/popup/Popup';
import { bitsText } from '../../lib/ui/text/figures';
import { DEFAULT_LIST } from '../../lib/wordlists/wordlist';
import '../../lib/ui/popup/popup.css';

const show = (tab?: ActiveTab): void => mount('Wordroll', <Popup tab={tab} />);

void findActiveTab().then(async (tab) => {
  // The page is the slowest to answer, so it is asked first. Meanwhile the usual list is indexed, and `Intl` started.
  void inspectTab(tab, show);
  show();
  bitsText(recipeBits(DEFAULT_RECIPE, await loadWordList(DEFAULT_LIST)));
});

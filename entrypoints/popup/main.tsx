import { loadWordList } from '../../lib/extension/load-wordlist';
import { DEFAULT_RECIPE } from '../../lib/generator/recipe';
import { recipeBits } from '../../lib/generator/words/word-plan';
import { mount } from '../../lib/ui/mount';
import { type ActiveTab, findActiveTab, inspectTab } from '../../lib/ui/popup/active-tab';
import { Popup } from '../../lib/ui/popup/Popup';
import { DEFAULT_LIST } from '../../lib/wordlists/wordlist';
import '../../lib/ui/popup/popup.css';

const show = (tab?: ActiveTab): void => mount('Wordroll', <Popup tab={tab} />);

const [finding, usualList] = [findActiveTab(), loadWordList(DEFAULT_LIST)];
show();
void finding.then(async (tab) => {
  // The page is the slowest to answer. Meanwhile the usual list is indexed.
  void inspectTab(tab, show);
  recipeBits(DEFAULT_RECIPE, await usualList);
});

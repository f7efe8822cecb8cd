import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { watchReturnedPage } from '../lib/page/answer/returned-page';

export default defineUnlistedScript(() => void watchReturnedPage());

import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { isOrphaned } from '../lib/extension/messages';
import { serveFrame } from '../lib/page/offer/serve-frame';

const scope = globalThis as { isWordrollOrphaned?(): boolean };

export default defineUnlistedScript(() => {
  // The worker keeps no record of where this is running, and may inject it twice.
  if (scope.isWordrollOrphaned?.() === false) return;
  scope.isWordrollOrphaned = isOrphaned;
  serveFrame();
});

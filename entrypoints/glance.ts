import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import type { Glance } from '../lib/extension/frames';
import { mayHoldPassword } from '../lib/page/detect/password-field';
import { focusedElement } from '../lib/page/dom/focus';
import { nodesIn } from '../lib/page/dom/tree';

export default defineUnlistedScript((): Glance => {
  const isControl = focusedElement()?.matches('body, iframe, frame') === false;
  return {
    hasPassword: nodesIn(document.documentElement).some((node) => node instanceof Element && mayHoldPassword(node)),
    focus: isControl ? 1 + Number(document.hasFocus()) : 0,
  };
});

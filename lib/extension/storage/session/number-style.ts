import browser from 'webextension-polyfill';
import { type NumberStyle, numberStyle } from '../../i18n';

let loading: Promise<NumberStyle> | undefined;

/** A worker's first use of `Intl` is slow too, so the style is worked out once and outlasts the worker. */
export function loadNumberStyle(): Promise<NumberStyle> {
  loading ??= browser.storage.session.get('numberStyle').then((stored) => {
    if (stored.numberStyle) return stored.numberStyle as NumberStyle;
    void browser.storage.session.set({ numberStyle: numberStyle() });
    return numberStyle();
  });
  return loading;
}

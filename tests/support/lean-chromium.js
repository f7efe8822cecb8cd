/** Playwright turns these off for its own needs. Chromium obeys only the last such list, so they are named again. */
const OFF_FOR_PLAYWRIGHT = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

/** Each starts a process ahead of need: for the browser's own toolbar and menus, or for the next page. */
const STARTED_AHEAD = [
  'InitialWebUI',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'WebUIOmniboxPopup',
  'WebUIReloadButton',
];

/** Spares a headless browser the work that no test looks at. The benchmark times a browser without these. */
export const LEAN_ARGS = [
  '--disable-gpu',
  '--disable-software-rasterizer',
  `--disable-features=${[...OFF_FOR_PLAYWRIGHT, ...STARTED_AHEAD]}`,
];

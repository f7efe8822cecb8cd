import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

const DOWNLOADS = resolve(import.meta.dirname, '../node_modules/.cache/browsers');

const BROWSERS = {
  chromium: {
    setting: 'CHROMIUM_PATH',
    // Branded Chrome is left out: it ignores --load-extension.
    commands: ['chromium', 'chromium-browser', '/Applications/Chromium.app/Contents/MacOS/Chromium'],
    debian: 'chromium',
    download: 'chrome',
  },
  firefox: {
    setting: 'FIREFOX_PATH',
    commands: [
      'firefox-esr',
      'firefox',
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    ],
    debian: 'firefox-esr',
    download: 'firefox',
  },
};

/** @param {string} command */
const findCommand = (command) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => resolve(folder, command))
    .find(existsSync);

const canInstall = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');

/** @param {string[]} packages */
function installFromDebian(...packages) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execFileSync('apt-get', ['update', '-qq'], { stdio: 'inherit', env });
  execFileSync('apt-get', ['install', '-y', '-qq', ...packages], { stdio: 'inherit', env });
}

/** @param {keyof typeof BROWSERS} name */
export function findBrowser(name) {
  const { setting, commands } = BROWSERS[name];
  const chosen = process.env[setting];
  if (chosen && !existsSync(chosen)) throw new Error(`${setting} is ${chosen}, and there is no such file.`);
  return chosen || commands.map(findCommand).find(Boolean);
}

/**
 * The path of a browser, which is installed first if there is none.
 * @param {keyof typeof BROWSERS} name
 * @returns {Promise<string>}
 */
export async function ensureBrowser(name) {
  const found = findBrowser(name);
  if (found) return found;
  const { setting, debian, download } = BROWSERS[name];

  if (canInstall) {
    console.log(`No ${name} on PATH or in ${setting}: installing Debian's ${debian}.`);
    installFromDebian(debian);
    return findBrowser(name) ?? `/usr/bin/${debian}`;
  }

  const tools = await import('@puppeteer/browsers');
  const browser = /** @type {import('@puppeteer/browsers').Browser} */ (download);
  const cached = (await tools.getInstalledBrowsers({ cacheDir: DOWNLOADS })).find((entry) => entry.browser === browser);
  if (cached) return cached.executablePath;
  console.log(`No ${name} on PATH or in ${setting}: downloading one into ${DOWNLOADS}.`);
  const platform = /** @type {import('@puppeteer/browsers').BrowserPlatform} */ (tools.detectBrowserPlatform());
  const buildId = await tools.resolveBuildId(browser, platform, 'stable');
  return (await tools.install({ browser, buildId, cacheDir: DOWNLOADS })).executablePath;
}

/** Whether a browser can be run in a window of its own and worked by mouse and keyboard. */
export const hasScreenTools = () => process.platform === 'linux' && ['Xvfb', 'xdotool'].every(findCommand);

function installScreenTools() {
  if (hasScreenTools() || !canInstall) return;
  console.log("No Xvfb or no xdotool on PATH: installing Debian's.");
  try {
    installFromDebian('xvfb', 'xdotool');
  } catch {
    console.log('They could not be installed, so the tests that need a window will be skipped.');
  }
}

/** Installs both browsers, and what their windows need, before test files that run side by side can each try to. */
export async function ensureBothBrowsers() {
  process.env.CHROMIUM_PATH = await ensureBrowser('chromium');
  process.env.FIREFOX_PATH = await ensureBrowser('firefox');
  installScreenTools();
}

/** Chromium will not start as root with its sandbox on. */
export const CHROMIUM_ARGS = ['--disable-background-networking', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];

export const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

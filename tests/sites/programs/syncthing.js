import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../../support/chromium.js';
import { ADMIN, runningSite } from '../forms.js';
import { freePort, LOOPBACK } from '../servers.js';
import { unpack } from '../unpack.js';

const API_KEY = 'the-key-of-these-tests';

const OFFLINE = {
  apikey: API_KEY,
  listenAddress: `tcp://${LOOPBACK}:0`,
  globalAnnounceEnabled: false,
  localAnnounceEnabled: false,
  relaysEnabled: false,
  natEnabled: false,
  stunKeepaliveStartS: 0,
  urAccepted: -1,
  autoUpgradeIntervalH: 0,
  releasesURL: '',
  crashReportingEnabled: false,
  startBrowser: false,
  setLowPriority: false,
};

const settingsForm = {
  account: ADMIN.name,
  address: (site) => `${site.url}/?lang=${site.language}`,
  reveal: ['.action-menu:has(.fa-cog) > a', '.action-menu [ng-click="showSettings()"]', '[href="#settings-gui"]'],
  fields: { '[ng-model="tmpGUI.user"]': ADMIN.name },
  password: '#settings-gui [type=password]',
  submit: '[ng-click="saveSettings()"]',
  longPoll: /\/rest\/events/,
  basicAuth: true,
};

export default {
  name: 'Syncthing',
  installs: [],
  unpacks: ['syncthing'],
  languages: ['en', 'sv', 'tr'],
  scenarios: {
    'first set-up': settingsForm,
    // The field holds the hash of the password before.
    change: { ...settingsForm, prepare: (site) => site.setPassword(ADMIN), user: ADMIN, prefilled: true },
  },

  async start(host, language = 'en') {
    const binary = join(unpack(this.unpacks), 'usr/bin/syncthing');
    const own = [`--home=${host.folder}`, '--no-default-folder', '--skip-port-probing'];
    await host.run([binary, 'generate', ...own]);
    const file = join(host.folder, 'config.xml');
    let settings = readFileSync(file, 'utf8');
    for (const [name, value] of Object.entries(OFFLINE)) {
      if (!settings.includes(`<${name}>`)) throw new Error(`Syncthing has no setting ${name}.`);
      settings = settings.replace(new RegExp(`<${name}>[^<]*`), `<${name}>${value}`);
    }
    writeFileSync(file, settings);
    const port = await freePort();
    const url = `http://${LOOPBACK}:${port}`;
    // STMONITORED keeps it to one process.
    const command = ['env', 'STMONITORED=yes', binary, 'serve', ...own, '--no-upgrade', `--gui-address=${url}`];
    await host.serve(command, { host: LOOPBACK, port });

    // The server starts again after each change of its password.
    const ask = (client, headers) => until(() => client.get(url, { headers }).catch(() => undefined), 'Syncthing');
    async function logIn(client, account, password) {
      const isLocked = (await ask(client, {})).status() === 401;
      return isLocked && (await ask(client, { authorization: `Basic ${btoa(`${account}:${password}`)}` })).ok();
    }
    const site = runningSite(url, logIn, {
      language,
      async setPassword({ name, password }) {
        const body = JSON.stringify({ user: name, password });
        await fetch(`${url}/rest/config/gui`, { method: 'PATCH', headers: { 'x-api-key': API_KEY }, body });
        await until(() => site.canLogIn(name, password), 'the password to be set');
      },
    });
    return site;
  },
};

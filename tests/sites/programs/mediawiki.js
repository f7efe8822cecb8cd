import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { ADMIN, runningSite } from '../forms.js';
import { PHP_PACKAGES, phpCommand, servePhp } from '../php.js';
import { unpack } from '../unpack.js';

const settings = (folder) => `
$wgServer = WebRequest::detectServer();
$wgCacheDirectory = '${folder}/cache';
$wgPingback = false;
$wgEnableEmail = false;
$wgUseInstantCommons = false;
$wgJobRunRate = 0;
$wgPasswordAttemptThrottle = [];
$wgRateLimits = [];
wfLoadSkin('Vector');
$wgDefaultSkin = 'vector';
`;

const signUp = (account) => ({
  account,
  address: '/index.php?title=Special:CreateAccount',
  fields: { '#wpName2': account },
  password: '#wpPassword2',
  repeat: '#wpRetype',
  submit: '#wpCreateaccount',
});

export default {
  name: 'MediaWiki',
  installs: PHP_PACKAGES,
  unpacks: ['mediawiki', 'mediawiki-classes'],
  languages: ['en', 'de', 'ja'],
  scenarios: {
    'sign-up': signUp('Alice'),
    'taken name': { ...signUp('Bruno'), mistake: { '#wpName2': 'Admin' } },
    'first added user': { ...signUp('Carla'), user: ADMIN },
    'second added user': { ...signUp('Dario'), user: ADMIN },
    change: {
      account: ADMIN.name,
      user: ADMIN,
      address: '/index.php?title=Special:ChangeCredentials/MediaWiki%5CAuth%5CPasswordAuthenticationRequest',
      fields: {},
      password: '[name=password]',
      repeat: '[name=retype]',
      submit: '#change_credentials_submit, .mw-htmlform-submit [type=submit]',
    },
    refusal: { ...signUp('Elena'), prepare: (site) => site.requireLength(64), rule: /.{64}/ },
  },

  async start(host, language = 'en') {
    const root = join(unpack(this.unpacks), 'usr/share/mediawiki');
    const file = join(host.folder, 'LocalSettings.php');
    const variables = { MW_CONFIG_FILE: file };
    await host.run([
      ...phpCommand(host, variables),
      join(root, 'maintenance/install.php'),
      ...['--dbtype=sqlite', `--dbpath=${host.folder}`, `--confpath=${host.folder}`, '--skins=Vector'],
      ...['--scriptpath=', `--lang=${language}`, `--pass=${ADMIN.password}`],
      ...['Wiki', ADMIN.name],
    ]);
    appendFileSync(file, settings(host.folder));
    const url = await servePhp(host, root, { variables });

    async function logIn(client, username, password) {
      const api = async (form) => (await client.post(`${url}/api.php?format=json`, { form })).json();
      const { logintoken } = (await api({ action: 'query', meta: 'tokens', type: 'login' })).query.tokens;
      const { clientlogin } = await api({ action: 'clientlogin', loginreturnurl: url, logintoken, username, password });
      return clientlogin.status === 'PASS';
    }
    const requireLength = (length) =>
      appendFileSync(file, `$wgPasswordPolicy['policies']['default']['MinimalPasswordLength'] = ${length};\n`);
    return runningSite(url, logIn, { requireLength });
  },
};

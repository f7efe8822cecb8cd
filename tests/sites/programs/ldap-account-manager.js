import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runningSite } from '../forms.js';
import { PHP_PACKAGES, servePhp } from '../php.js';
import { unpack } from '../unpack.js';

const ROOT = 'usr/share/ldap-account-manager';
/** The account of the general settings, with the password that the package comes with. Other accounts are profiles. */
const MASTER = { name: 'master', password: 'lam' };
const CONFIRM = [{ '.swal2-input': MASTER.password }, '.swal2-confirm'];

const addProfile = (account) => ({
  account,
  address: '/templates/config/profmanage.php',
  fields: { '#addprofile': account },
  password: '#addpassword',
  repeat: '#addpassword2',
  submit: ['[name=btnAddProfile]', ...CONFIRM],
});

export default {
  name: 'LDAP Account Manager',
  installs: [...PHP_PACKAGES, 'php-ldap', 'php-gd', 'php-curl', 'php-zip', 'php-gmp'],
  unpacks: ['ldap-account-manager'],
  // Its settings pages follow the language of a profile, which a new installation does not have.
  languages: ['en'],
  scenarios: {
    'first added user': addProfile('carla'),
    'second added user': addProfile('dario'),
    'invalid name': { ...addProfile('bruno'), mistake: { '#addprofile': 'bruno & co' } },
    change: {
      ...addProfile('bruno'),
      fields: {},
      password: '#setpassword',
      repeat: '#setpassword2',
      submit: ['[name=btnSetPasswordProfile]', ...CONFIRM],
    },
    'first set-up': {
      account: MASTER.name,
      user: MASTER,
      address: '/templates/config/mainmanage.php',
      fields: {},
      password: '#masterpassword',
      repeat: '#masterpassword2',
      submit: '[name=submit]',
    },
  },

  // None of these pages needs a directory server.
  async start(host) {
    await host.copy(unpack(this.unpacks));
    const path = (name) => join(host.folder, name);
    for (const name of ['config', 'sess', 'tmp'])
      symlinkSync(path(`var/lib/ldap-account-manager/${name}`), path(`${ROOT}/${name}`));
    const file = path('etc/ldap-account-manager/config.cfg');
    writeFileSync(file, readFileSync(file, 'utf8').replace('logDestination: SYSLOG', 'logDestination: NONE'));
    const url = await servePhp(host, ROOT);

    return runningSite(url, async (client, filename, passwd) => {
      const [page, sign] =
        filename === MASTER.name ? ['mainlogin', 'mainmanage.php'] : ['confmain', 'name="serverurl"'];
      const answer = await client.post(`${url}/templates/config/${page}.php`, { form: { filename, passwd } });
      return (await answer.text()).includes(sign);
    });
  },
};

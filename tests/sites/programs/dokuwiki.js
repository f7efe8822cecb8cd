import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ADMIN, AUTHOR, EDITOR, runningSite } from '../forms.js';
import { PHP_PACKAGES, phpCommand, servePhp } from '../php.js';
import { unpack } from '../unpack.js';

const settings = (language) => `<?php
$conf['lang'] = '${language}';
$conf['useacl'] = 1;
$conf['superuser'] = '@admin';
$conf['autopasswd'] = 0;
$conf['updatecheck'] = 0;
$conf['dnslookups'] = 0;
`;

const signUp = (account) => ({
  account,
  address: '/doku.php?do=register',
  fields: { '[name=login]': account, '[name=fullname]': account, '[name=email]': `${account}@wiki.example` },
  password: '[name=pass]',
  repeat: '[name=passchk]',
  submit: '#dw__register [type=submit]',
});

const change = (user) => ({
  account: user.name,
  user,
  address: '/doku.php?do=profile',
  fields: { '#dw__register [name=oldpass]': user.password },
  password: '[name=newpass]',
  repeat: '[name=passchk]',
  submit: '#dw__register [type=submit]',
});

const addUser = (account) => ({
  account,
  user: ADMIN,
  address: '/doku.php?do=admin&page=usermanager',
  fields: { '#add_userid': account, '#add_username': account, '#add_usermail': `${account}@wiki.example` },
  password: '#add_userpass',
  repeat: '#add_userpass2',
  submit: '[name="fn[add]"]',
});

export default {
  name: 'DokuWiki',
  installs: PHP_PACKAGES,
  unpacks: [
    'dokuwiki',
    'libjs-jquery',
    'libjs-jquery-cookie',
    'libjs-jquery-ui',
    'libphp-simplepie',
    'php-geshi',
    'php-phpseclib',
    'php-random-compat',
  ],
  languages: ['en', 'fr', 'zh'],
  scenarios: {
    'sign-up': signUp('alice'),
    'taken name': { ...signUp('bruno'), mistake: { '[name=login]': ADMIN.name } },
    change: change(EDITOR),
    'wrong current password': { ...change(AUTHOR), mistake: { '#dw__register [name=oldpass]': 'not-the-password' } },
    'first added user': addUser('carla'),
    'second added user': addUser('dario'),
  },

  async start(host, language = 'en') {
    await host.copy(unpack(this.unpacks));
    const write = (name, text) => writeFileSync(join(host.folder, 'etc/dokuwiki', name), text);
    write('local.php', settings(language));
    write('acl.auth.php', '* @ALL 1\n* @user 8\n');
    const hash = `password_hash('${ADMIN.password}', PASSWORD_BCRYPT)`;
    const line = ({ name }) => `'${name}:' . ${hash} . ":${name}:${name}@wiki.example:admin,user\\n"`;
    const users = [ADMIN, EDITOR, AUTHOR].map(line).join(' . ');
    await host.run([...phpCommand(host), '-r', `file_put_contents('etc/dokuwiki/users.auth.php', ${users});`]);
    const url = await servePhp(host, 'usr/share/dokuwiki');

    return runningSite(url, async (client, u, p) => {
      const answer = await client.post(`${url}/doku.php?id=start`, { form: { do: 'login', u, p } });
      return (await answer.text()).includes('do=logout');
    });
  },
};

// Proves each program's module without Wordroll: a script types the passwords.
import { chromium } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { ensureBrowser } from '../../scripts/browsers.js';
import { openForm, returnToForm, sendForm, typeFields } from './forms.js';
import { loadPrograms } from './list.js';
import { newHost } from './servers.js';

describe.each(await loadPrograms())('$name', (program) => {
  test.for(program.languages)('in %s lets a typed password in, and only then', async (language, { onTestFinished }) => {
    const host = newHost();
    onTestFinished(host.stop);
    const site = await program.start(host, language);
    const browser = await chromium.launch({
      executablePath: await ensureBrowser('chromium'),
      args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    });
    onTestFinished(() => browser.close());
    const page = await (await browser.newContext({ viewport: { width: 1000, height: 700 } })).newPage();
    page.setDefaultTimeout(15_000);

    for (const [name, scenario] of Object.entries(program.scenarios)) {
      const { account, fields, mistake, rule, password, repeat } = scenario;
      async function getsIn(text, others) {
        await typeFields(page, { ...others, [password]: text, ...(repeat && { [repeat]: text }) });
        await sendForm(page, scenario);
        return site.canLogIn(account, text);
      }
      const usual = `Typed-by-a-script-7-${name.replaceAll(' ', '-')}`;
      const strong = `${usual}-42`.padEnd(rule ? 64 : 0, '-long');
      const failures = [mistake && [strong, { ...fields, ...mistake }], rule && [usual, fields]].filter(Boolean);
      await openForm(page, site, scenario);
      for (const [text, others] of failures) {
        expect(await getsIn(text, others), `${name}, a try that must fail`).toBe(false);
        expect(await returnToForm(page, site, scenario), `${name}, back at the form`).toBe(true);
      }
      expect(await getsIn(strong, fields), name).toBe(true);
      await returnToForm(page, site, scenario);
      expect(await site.canLogIn(account, 'Never-the-password-1'), `${name}, another password`).toBe(false);
    }
  });
});

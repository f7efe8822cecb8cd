import browser from 'webextension-polyfill';

export async function openWelcome(): Promise<void> {
  // An unpacked copy is loaded beside a page that someone is about to try it on.
  const { installType } = await browser.management.getSelf();
  await browser.tabs.create({ url: '/welcome.html', active: installType !== 'development' });
}

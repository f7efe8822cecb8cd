import browser from 'webextension-polyfill';
import { chooseLanguages, ENGLISH, type LanguageIndex, type Sample } from '../rules/language/choose';
import type { Language } from '../rules/language/language';

const files = new Map<string, Promise<unknown>>();

function load<Content>(name: string): Promise<Content> {
  const file =
    files.get(name) ?? fetch(browser.runtime.getURL(`/languages/${name}.json`)).then((response) => response.json());
  files.set(name, file);
  return file as Promise<Content>;
}

/** The languages to read a text in. No other language's file is loaded. */
export async function loadLanguages(sample: Sample): Promise<Language[]> {
  const [, index] = await Promise.all([load(ENGLISH), load<LanguageIndex>('index')]);
  const codes = chooseLanguages(index, sample);
  return Promise.all(codes.map(load<Language>));
}

import { type ComponentChild, render } from 'preact';
import { direction, locale } from '../extension/i18n';

export function mount(title: string, page: ComponentChild): void {
  document.documentElement.lang = locale();
  document.documentElement.dir = direction();
  document.title = title;
  render(page, document.body);
}

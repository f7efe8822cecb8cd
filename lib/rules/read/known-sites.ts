import sites from './known-sites.json';
import about from './known-sites-about.json';

/** The `passwordrules` of the most specific known domain that covers this host, or none. */
export function knownRulesFor(host: string): string {
  const labels = host.toLowerCase().replace(/\.$/, '').split('.');
  const withoutSubdomains: string[] = about.withoutSubdomains;
  const domain = labels
    .map((_, start) => labels.slice(start).join('.'))
    .find((name, start) => Object.hasOwn(sites, name) && (start === 0 || !withoutSubdomains.includes(name)));
  return domain ? sites[domain as keyof typeof sites] : '';
}

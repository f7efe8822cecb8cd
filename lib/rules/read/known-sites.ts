import sites from './known-sites.json';

/** The `passwordrules` of the most specific known domain that covers this host, or none. */
export function knownRulesFor(host: string): string {
  const labels = host.toLowerCase().replace(/\.$/, '').split('.');
  const domain = labels.map((_, start) => labels.slice(start).join('.')).find((name) => Object.hasOwn(sites, name));
  return domain ? sites[domain as keyof typeof sites] : '';
}

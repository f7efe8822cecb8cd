/** The registrable domain of each origin. The Public Suffix List is large, so it is in the worker alone, and loaded on use. */
export async function nameSites(origins: string[]): Promise<Record<string, string>> {
  const { getDomain } = await import('tldts');
  const findName = (origin: string): string =>
    (/^https?:/.test(origin) && getDomain(origin, { allowPrivateDomains: true })) || origin;
  return Object.fromEntries(origins.map((origin) => [origin, findName(origin)]));
}

/** The origin of a phrase that was made for no site. */
export const NO_SITE = '';
/** The origin of every sandboxed frame. Nothing shows whose such a frame is, so nothing is kept for it or given back to it. */
export const OPAQUE = 'null';

/** The name under which a site's settings are kept. */
export function parseHost(url: string | undefined): string {
  const parsed = URL.parse(url ?? '');
  return parsed?.hostname || parsed?.protocol || '';
}

/** Unlike `URL.origin`, this names a `file:` page too. */
export function parseOrigin(url: string | undefined): string {
  const parsed = URL.parse(url ?? '');
  return parsed ? `${parsed.protocol}//${parsed.host}` : NO_SITE;
}

export type SameSite = (one: string, other: string) => boolean;

/** Compares origins by their registrable domain. The Public Suffix List is large, so it is loaded on use. */
export async function loadSameSite(): Promise<SameSite> {
  const { getDomain } = await import('tldts');
  const siteName = (origin: string): string =>
    (/^https?:/.test(origin) && getDomain(origin, { allowPrivateDomains: true })) || origin;
  return (one, other) => one !== NO_SITE && one !== OPAQUE && siteName(one) === siteName(other);
}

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

/** Compares origins by the names of their sites. One that has no name here is a site of its own. */
export function compareSites(names: Record<string, string>): SameSite {
  return (one, other) => one !== NO_SITE && one !== OPAQUE && (names[one] ?? one) === (names[other] ?? other);
}

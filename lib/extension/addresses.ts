/** The name under which a page's settings and Recent entries are kept. */
export function hostOf(url: string | undefined): string {
  const parsed = URL.parse(url ?? '');
  return parsed?.hostname || parsed?.protocol || 'about:';
}

/** Unlike `URL.origin`, this names a `file:` page too. */
export function originOf(url: string | undefined): string {
  const parsed = URL.parse(url ?? '');
  return parsed ? `${parsed.protocol}//${parsed.host}` : '';
}

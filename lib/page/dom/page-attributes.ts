/** The page's own values of the attributes that Wordroll has overridden. `null` is an attribute that was absent. */
export type PageAttributes = Map<Element, Record<string, string | null>>;

/** A frame's content scripts share one global scope, which the page cannot reach. */
export const shared = globalThis as { wordrollAttributes?: PageAttributes };

/** What the page says that a field holds, also while the field is kept off the disk. */
export function readAutocomplete(field: Element): string {
  return shared.wordrollAttributes?.get(field)?.autocomplete ?? field.getAttribute('autocomplete') ?? '';
}

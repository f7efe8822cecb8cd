import { useLayoutEffect } from 'preact/hooks';

/**
 * Reports the phrases that the user selects and copies. A selection within one phrase copies all of it, and no line
 * end: a part of a phrase is weaker than the figure shown.
 */
export function useCopyKey<Shown extends { text: string }>(phrases: Shown[], onCopy: (copied: Shown[]) => void): void {
  useLayoutEffect(() => {
    const listener = (event: ClipboardEvent): void => {
      const selection = getSelection();
      const selected = String(selection).trim();
      if (!selected || event.defaultPrevented || document.activeElement?.matches('input, textarea')) return;
      const touched = [...document.querySelectorAll('.phrase')].filter(
        (element) => element.checkVisibility() && selection?.containsNode(element, true),
      );
      // A triple click reaches into the next block without selecting any of it.
      const texts = touched
        .map(({ textContent }) => textContent)
        .filter((text) => selected.includes(text) || text.includes(selected));
      const copied = [...new Set(texts)].flatMap((text) => phrases.find((phrase) => phrase.text === text) ?? []);
      if (copied.length === 0) return;
      event.clipboardData?.setData('text/plain', copied.map(({ text }) => text).join('\n'));
      event.preventDefault();
      onCopy(copied);
    };
    document.addEventListener('copy', listener);
    return () => document.removeEventListener('copy', listener);
  });
}

import type { JSX } from 'preact';

const LONGEST_QUOTE = 160;

/** On one line, without the marks that could reorder the text around it, and cut at a space if there is one near. */
function shortened(sentence: string): string {
  const chars = [
    ...sentence
      .replace(/\s+/g, ' ')
      .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '')
      .trim(),
  ];
  if (chars.length <= LONGEST_QUOTE) return chars.join('');
  const start = chars.slice(0, LONGEST_QUOTE).join('');
  return `${start.replace(/ \S{0,20}$/, '')}…`;
}

/** A page's own words, as text, in their own direction. */
export function Quote({ sentence }: { sentence: string }): JSX.Element {
  return (
    <blockquote class="quote" dir="auto">
      {shortened(sentence)}
    </blockquote>
  );
}

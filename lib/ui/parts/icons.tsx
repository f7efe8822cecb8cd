import type { JSX } from 'preact';

/** Drawn in place: a web page can load no file of the extension. */
export function Mark(): JSX.Element {
  return (
    <svg class="mark" viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="7" fill="#3b49c7" />
      <path d="M7 10l4.5 12L16 13l4.5 9L25 10" fill="none" stroke="#8f9bff" stroke-width="2.2" />
      <path d="M7 10h0M11.5 22h0M16 13h0M20.5 22h0M25 10h0" stroke="#fff" stroke-width="6" stroke-linecap="round" />
    </svg>
  );
}

const SHAPES = {
  close: 'M5 5l10 10M15 5L5 15',
  large: 'M1.5 16L6 4l4.5 12M3 12h6M12 16l3-7.5 3 7.5M13 13.5h4',
  keyboard: 'M3 4.5h14l1 1v9l-1 1H3l-1-1v-9zM5 8.5h2m2 0h2m2 0h2M6.5 12h7',
};

interface Props {
  shape: keyof typeof SHAPES;
  label: string;
  onClick(): void;
}

export function IconButton({ shape, label, onClick }: Props): JSX.Element {
  return (
    <button type="button" class="link icon" title={label} aria-label={label} onClick={onClick}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={SHAPES[shape]} />
      </svg>
    </button>
  );
}

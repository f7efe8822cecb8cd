import type { JSX } from 'preact';

export function Title({ children }: { children: string }): JSX.Element {
  return (
    <h1>
      {/* Chrome shows a popup only once it has loaded, and a lazy image is not waited for. */}
      <img src="/icon/64.png" alt="" loading="lazy" />
      {children}
    </h1>
  );
}

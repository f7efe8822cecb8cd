import type { JSX } from 'preact';

export function Title({ children }: { children: string }): JSX.Element {
  return (
    <h1>
      <img src="/icon/64.png" alt="" />
      {children}
    </h1>
  );
}

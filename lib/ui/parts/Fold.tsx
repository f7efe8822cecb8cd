import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  title: string;
  startsOpen?: boolean;
  children: ComponentChildren;
}

/** A section that is folded away, and costs nothing until it is first opened. */
export function Fold({ title, startsOpen = false, children }: Props): JSX.Element {
  const [wasOpenAtFirst] = useState(startsOpen);
  const [opened, setOpened] = useState(startsOpen);
  return (
    <details open={wasOpenAtFirst || undefined} onToggle={() => setOpened(true)}>
      <summary>{title}</summary>
      {opened && <div class="stack">{children}</div>}
    </details>
  );
}

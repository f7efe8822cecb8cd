import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

/** A section that is folded away, and costs nothing until it is first opened. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const [opened, setOpened] = useState(false);
  return (
    <details onToggle={() => setOpened(true)}>
      <summary>{title}</summary>
      {opened && <div class="stack">{children}</div>}
    </details>
  );
}

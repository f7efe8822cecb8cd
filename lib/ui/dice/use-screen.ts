import { useRef } from 'preact/hooks';
import { useHash } from '../practice/use-hash';

type Screen = 'practice' | 'book';

/** The screens of the dice page are entries in the tab's history, which hold their names and nothing else. */
export function useScreen(): { screen?: Screen; open(screen: Screen): void; back(): void } {
  const hash = useHash();
  const leaving = useRef(false);
  if (!hash) leaving.current = false;
  return {
    screen: (['practice', 'book'] as const).find((name) => hash === `#${name}`),
    open(screen) {
      location.hash = screen;
    },
    back() {
      // A double click would go back past the rolls, and lose them.
      if (!leaving.current) history.back();
      leaving.current = true;
    },
  };
}

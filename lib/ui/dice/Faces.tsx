import type { JSX } from 'preact';
import { t } from '../../extension/i18n';

/** Each face's pips, as places in a three-by-three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Faces({ onFace, onBack }: { onFace(face: number): void; onBack(): void }): JSX.Element {
  return (
    // The box keeps the focus, so that its caret stays in sight.
    <fieldset class="row faces" onMouseDown={(event) => event.preventDefault()}>
      <legend class="unseen">{t('tapFaces')}</legend>
      {PIPS.map((pips, place) => (
        <button type="button" key={place} aria-label={String(place + 1)} onClick={() => onFace(place + 1)}>
          <svg viewBox="0 0 6 6" aria-hidden="true">
            {pips.map((pip) => (
              <circle key={pip} cx={1.2 + 1.8 * (pip % 3)} cy={1.2 + 1.8 * Math.floor(pip / 3)} r={0.62} />
            ))}
          </svg>
        </button>
      ))}
      <button type="button" class="link" onClick={onBack}>
        {t('takeBack')}
      </button>
    </fieldset>
  );
}

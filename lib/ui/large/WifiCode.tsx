import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { encode } from 'uqr';
import { t } from '../../extension/i18n';
import { UNRECORDED } from '../parts/controls';

/** The most that a network's name can have, in bytes. */
const LONGEST_NAME = 32;

const escapeText = (text: string): string => text.replace(/[\\;,:"]/g, '\\$&');

/** The network's name, and a QR code with which a phone's camera joins it. */
export function WifiCode({ name: given, secret }: { name: string; secret: string }): JSX.Element {
  const [name, setName] = useState(given);
  const isTooLong = new TextEncoder().encode(name).length > LONGEST_NAME;
  const code =
    name && !isTooLong && encode(`WIFI:T:WPA;S:${escapeText(name)};P:${escapeText(secret)};;`, { ecc: 'M', border: 4 });
  return (
    <div class="stack wifi">
      <label class="row">
        {t('networkName')}
        <input
          type="text"
          dir="auto"
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
          {...UNRECORDED}
        />
        <strong dir="auto" aria-hidden="true">
          {name}
        </strong>
      </label>
      {code ? (
        <svg
          role="img"
          aria-label={t('wifiCode')}
          viewBox={`0 0 ${code.size} ${code.size}`}
          shape-rendering="crispEdges"
        >
          <rect width="100%" height="100%" fill="#fff" />
          <path
            d={code.data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : []))).join('')}
          />
        </svg>
      ) : (
        <p class={isTooLong ? 'warning' : 'muted'}>
          {isTooLong ? t('networkNameTooLong', LONGEST_NAME) : t('networkNameNeeded')}
        </p>
      )}
    </div>
  );
}

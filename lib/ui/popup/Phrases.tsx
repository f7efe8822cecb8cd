import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { piecesOf } from '../../dice/practice';
import { copyText } from '../../extension/copy';
import type { Frame } from '../../extension/frames';
import { t } from '../../extension/i18n';
import { askFrame, askWorker } from '../../extension/messages';
import type { Batch } from '../../generator/generate';
import type { Passphrase } from '../../generator/passphrase';
import { rollOf } from '../../wordlists/dice-numbers';
import { Phrase } from '../parts/Phrase';
import type { ActiveTab } from './active-tab';

interface Props {
  batch: Batch;
  tab: ActiveTab;
  onMore(): void;
}

export function Phrases({ batch: { fit, phrases }, tab, onMore }: Props): JSX.Element | null {
  const [showRolls, setShowRolls] = useState(false);
  const [copied, setCopied] = useState<string>();
  const [news, setNews] = useState({ good: true, text: '', of: phrases });
  const tell = (good: boolean, text: string): void => setNews({ good, text, of: phrases });
  const list = fit.kind === 'words' && fit.plan.list.fitForDice ? fit.plan.list : undefined;
  const { frame, origin, incognito } = tab;

  const copy = async ({ text }: Passphrase): Promise<void> => {
    // Sent first: the popup may close before the clipboard answers.
    void askWorker('remember', { text, origin, incognito, action: 'copied' });
    const done = await copyText(text);
    if (done) setCopied(text);
    tell(done, t(done ? 'copiedNews' : 'copyFailed'));
  };
  const fill = async (phrase: Passphrase, target: Frame): Promise<void> => {
    const result = await askFrame(target, 'fillWith', { phrase }).catch(() => 'noField' as const);
    const stale = result === 'filled' && copied !== undefined && copied !== phrase.text;
    tell(result === 'filled' && !stale, stale ? `${t('fill_filled')} ${t('staleCopy')}` : t(`fill_${result}`));
  };

  if (phrases.length === 0) return null;
  return (
    <>
      <ol class="plain items phrases">
        {phrases.map((phrase, place) => (
          <li class="beside" key={place}>
            <Phrase parts={phrase.parts} />
            <div class="row">
              {frame && (
                <button
                  type="button"
                  class="primary"
                  aria-label={t('fillNumbered', place + 1)}
                  onClick={() => fill(phrase, frame)}
                >
                  {t('fill')}
                </button>
              )}
              <button type="button" aria-label={t('copyNumbered', place + 1)} onClick={() => copy(phrase)}>
                {copied === phrase.text ? `✓ ${t('copy')}` : t('copy')}
              </button>
              <button
                type="button"
                class="link icon"
                title={t('practice')}
                aria-label={t('practiceNumbered', place + 1)}
                onClick={() => askWorker('practise', { pieces: piecesOf(phrase.parts) })}
              >
                <svg viewBox="0 0 20 14" aria-hidden="true">
                  <rect x="1" y="1" width="18" height="12" rx="2" />
                  <path d="M4 5h2m3 0h2m3 0h2M6 9h8" />
                </svg>
              </button>
            </div>{' '}
            {showRolls && list && (
              <p class="muted rolls">
                {phrase.parts
                  .flatMap((part) => (part.kind === 'word' ? `${part.text}\u00a0${rollOf(list, part.index)}` : []))
                  .join(' · ')}
              </p>
            )}
          </li>
        ))}
      </ol>
      <div class="row">
        <button type="button" onClick={onMore}>
          {t('newPhrases')}
        </button>
        {list && (
          <button type="button" aria-pressed={showRolls} onClick={() => setShowRolls(!showRolls)}>
            {t('showRolls')}
          </button>
        )}
      </div>
      <p class={news.good ? 'muted' : 'warning'} role="status">
        {news.of === phrases && news.text ? news.text : null}
      </p>
    </>
  );
}

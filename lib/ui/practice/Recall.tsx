import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { findMistakes } from '../../dice/learning/mistakes';
import { splitOwnPhrase } from '../../dice/learning/own-phrase';
import { t } from '../../extension/i18n';
import { Panel } from '../parts/Panel';
import { Hints } from './Hints';
import { mistakesText } from './mistake-text';
import { OwnPhrase } from './OwnPhrase';

/** With nothing stored, the user's own copy is the only judge. Memory goes first, before the copy can refresh it. */
export function Recall({ onPractise }: { onPractise(pieces: string[]): void }): JSX.Element {
  const [recalled, setRecalled] = useState<string>();
  const [pieces, setPieces] = useState<string[]>();
  return (
    <Panel title={t('recall')}>
      {recalled === undefined ? (
        <>
          <p>{t('recallHow')}</p>
          <OwnPhrase
            key="memory"
            label={t('typeFromMemory')}
            action={t('recallNext')}
            fromMemory
            onPhrase={setRecalled}
          />
        </>
      ) : pieces ? (
        <Outcome recalled={recalled} pieces={pieces} onPractise={() => onPractise(pieces)} />
      ) : (
        <>
          <p>{t('recallNoCopy')}</p>
          <OwnPhrase
            key="copy"
            label={t('recallCopy')}
            action={t('check')}
            onPhrase={(text) => setPieces(splitOwnPhrase(text))}
          />
        </>
      )}
    </Panel>
  );
}

function Outcome(props: { recalled: string; pieces: string[]; onPractise(): void }): JSX.Element {
  const { recalled, pieces, onPractise } = props;
  const mistakes = findMistakes(recalled, pieces);
  const failed = mistakes.length > 0;
  // The box that had the focus is gone, and a screen reader reads out what takes it.
  const verdict = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => verdict.current?.focus(), []);
  return (
    <>
      {failed && <Hints pieces={pieces} round={0} mistakes={mistakes} />}
      <p ref={verdict} tabIndex={-1} class={failed ? 'warning verdict' : 'verdict'}>
        {failed ? mistakesText(mistakes) : t('recalled')}
      </p>
      <div class="row">
        <button type="button" class={failed ? 'primary' : undefined} onClick={onPractise}>
          {t('practice')}
        </button>
      </div>
    </>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { afterAttempt, longestAttempt, type Progress, ROUNDS, START } from '../../dice/learning/rounds';
import { t } from '../../extension/i18n';
import { Panel } from '../parts/Panel';
import { Hints } from './Hints';
import { mistakesText } from './mistake-text';
import { PhraseForm } from './PhraseForm';
import { Plan } from './Plan';

function describeVerdict(
  { verdict, mistakes }: Progress,
  pieces: string[],
): { text: string; isFault: boolean } | undefined {
  if (verdict === 'wrong') return { text: mistakesText(mistakes), isFault: true };
  if (verdict === 'empty') return { text: t('typeFirst'), isFault: true };
  if (verdict === 'tooLong') return { text: t('rollsTooLong', longestAttempt(pieces)), isFault: true };
  return verdict && { text: t(verdict), isFault: false };
}

/** Typing a phrase from memory, with fewer hints each round. */
export function Rounds({ pieces }: { pieces: string[] }): JSX.Element {
  const [progress, setProgress] = useState(START);
  const [learntAt, setLearntAt] = useState<Date>();
  const { round, mistakes } = progress;

  const check = (typed: string): boolean => {
    const next = afterAttempt(progress, typed, pieces);
    setProgress(next);
    if (next.verdict === 'learnt') setLearntAt(new Date());
    return next.verdict !== 'wrong' && next.verdict !== 'tooLong';
  };

  return (
    <>
      <Panel title={t('roundOf', round + 1, ROUNDS)}>
        <Hints pieces={pieces} round={round} mistakes={mistakes} />
        <PhraseForm
          label={t(round === ROUNDS - 1 ? 'typeFromMemory' : 'typePhrase')}
          action={t('check')}
          fromMemory
          news={describeVerdict(progress, pieces)}
          onSubmit={check}
        >
          <button type="button" onClick={() => setProgress(START)}>
            {t('startOver')}
          </button>
        </PhraseForm>
      </Panel>
      {learntAt && <Plan from={learntAt} />}
    </>
  );
}

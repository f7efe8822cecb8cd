import type { JSX, TargetedSubmitEvent } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { hintOf, mistakesIn, ROUNDS } from '../../dice/practice';
import { t } from '../../extension/i18n';
import { UNRECORDED } from '../parts/controls';
import { Panel } from '../parts/Panel';
import { Title } from '../parts/Title';

export function PracticePage({ pieces, onDone }: { pieces: string[]; onDone?(): void }): JSX.Element {
  return (
    <main class="stack sheet">
      <Title>{t('practice')}</Title>
      {pieces.length > 0 ? <Rounds pieces={pieces} onDone={onDone} /> : <p>{t('practiceGone')}</p>}
    </main>
  );
}

/** Typing a phrase from memory, with fewer hints each round. */
function Rounds({ pieces, onDone }: { pieces: string[]; onDone?(): void }): JSX.Element {
  const [round, setRound] = useState(0);
  const [typed, setTyped] = useState('');
  const [result, setResult] = useState<{ wrong: number[]; unaided: boolean }>();
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => box.current?.focus(), []);

  const check = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const wrong = mistakesIn(typed.normalize(), pieces);
    setResult({ wrong, unaided: round === ROUNDS - 1 });
    if (wrong.length > 0) return;
    setRound(Math.min(round + 1, ROUNDS - 1));
    setTyped('');
  };
  const wrong = result?.wrong ?? [];
  const verdict =
    wrong.length > 0
      ? t('wrongWords', wrong.map((place) => place + 1).join(', '))
      : t(result?.unaided ? 'learnt' : 'right');

  return (
    <Panel title={t('roundOf', round + 1, ROUNDS)}>
      <p class="phrase joined" translate={false}>
        {pieces.map((piece, place) => (
          <span class="word" key={place}>
            {wrong.includes(place) ? <mark>{piece}</mark> : hintOf(piece, round)}
            <wbr />
          </span>
        ))}
      </p>
      <form class="stack" onSubmit={check}>
        <label for="attempt">{t(round === ROUNDS - 1 ? 'typeFromMemory' : 'typePhrase')}</label>
        <input
          id="attempt"
          ref={box}
          class="typing"
          type="text"
          {...UNRECORDED}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <p class={wrong.length > 0 ? 'warning' : 'muted'} role="status">
          {result && verdict}
        </p>
        <div class="row">
          <button type="submit" class="primary">
            {t('check')}
          </button>
          <button
            type="button"
            onClick={() => {
              setRound(0);
              setResult(undefined);
            }}
          >
            {t('startOver')}
          </button>
          {onDone && (
            <button type="button" onClick={onDone}>
              {t('backToRolls')}
            </button>
          )}
        </div>
      </form>
      <p class="muted">{t('practiceNotStored')}</p>
    </Panel>
  );
}

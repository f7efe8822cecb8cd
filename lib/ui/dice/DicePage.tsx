import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dicePhrase } from '../../dice/dice-phrase';
import { piecesOf } from '../../dice/practice';
import { LONGEST_ROLLS, readRolls } from '../../dice/rolls';
import { t } from '../../extension/i18n';
import { dicePerWord } from '../../wordlists/dice-numbers';
import type { WordList } from '../../wordlists/wordlist';
import { useWordList } from '../hooks/use-lists';
import { useSettings } from '../hooks/use-settings';
import { UNRECORDED } from '../parts/controls';
import { Panel } from '../parts/Panel';
import { ListField } from '../parts/RecipeFields';
import { Title } from '../parts/Title';
import { Faces } from './Faces';
import { PracticePage } from './Practice';
import { RolledPhrase } from './RolledPhrase';
import { BAUMAN, RollTable, remarkOn } from './RollTable';

const GUIDANCE = ['guideShake', 'guideOrder', 'guideKeep', 'guideOnce'] as const;

export function DicePage(): JSX.Element | null {
  const recipe = useSettings()?.preferences;
  const [chosen, setChosen] = useState<string>();
  const [text, setText] = useState('');
  const [practising, setPractising] = useState(false);
  const id = chosen ?? recipe?.list;
  const list = useWordList(id);
  if (!recipe || !id) return null;

  const tooLong = text.length > LONGEST_ROLLS;
  const rolls = list?.fitForDice && !tooLong ? readRolls(text, list) : [];
  const indexes = rolls.flatMap((roll) => (roll.kind === 'word' ? roll.index : []));
  const faults = list
    ? rolls.filter(({ kind }) => ['notDice', 'short', 'unknownWord'].includes(kind)).map((roll) => remarkOn(roll, list))
    : [];
  const warning =
    list?.fitForDice === false
      ? t('unfitForDice')
      : tooLong
        ? t('rollsTooLong', LONGEST_ROLLS)
        : list && list.id !== id && t('listMissing');
  const phrase = list && indexes.length > 0 ? dicePhrase(indexes, list, recipe) : undefined;
  // The rolls and the phrase leave the screen, or there would be nothing to remember.
  if (practising && phrase) return <PracticePage pieces={piecesOf(phrase.parts)} onDone={() => setPractising(false)} />;
  const last = rolls.at(-1);
  const betweenRolls = last !== undefined && last.kind !== 'waiting' && !/\s$/.test(text);

  return (
    <main class="stack sheet">
      <Title>{t('diceTitle')}</Title>
      <ul class="guidance">
        {GUIDANCE.map((key) => (
          <li key={key}>{t(key)}</li>
        ))}
      </ul>
      <Panel title={t('yourRolls')}>
        <ListField value={id} onChange={setChosen} />
        {list && <Instructions list={list} />}
        <label for="rolls">{t('diceRolls')}</label>
        <textarea
          id="rolls"
          class="typing"
          rows={2}
          {...UNRECORDED}
          aria-invalid={faults.length > 0 || undefined}
          aria-describedby="how"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <Faces
          onFace={(face) => setText(`${text}${betweenRolls ? ' ' : ''}${face}`)}
          onBack={() => setText(text.trimEnd().slice(0, -1))}
        />
        <p class="warning" role="alert">
          {warning || null}
        </p>
        <p class="unseen" role="status">
          {faults[0] ?? (last && list && (remarkOn(last, list) || t('wordsSoFar', indexes.length)))}
        </p>
        {list && rolls.length > 0 && <RollTable rolls={rolls} list={list} />}
      </Panel>
      {phrase && (
        <RolledPhrase
          phrase={phrase}
          onPractice={() => setPractising(true)}
          tooFew={id === BAUMAN && indexes.length < 4}
          incomplete={faults.length > 0}
        />
      )}
    </main>
  );
}

function Instructions({ list }: { list: WordList }): JSX.Element {
  return (
    <p id="how" class="muted">
      {list.id === BAUMAN ? t('rollBauman') : t('rollDice', dicePerWord(list))} {t('lookUpHelp')}{' '}
      {list.fitForDice && (
        <a href={`/book.html?list=${list.id}`} target="_blank" rel="noreferrer">
          {t('printBook')}
        </a>
      )}
    </p>
  );
}

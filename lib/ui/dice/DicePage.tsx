import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { dicePhrase } from '../../dice/dice-phrase';
import { countMasterWords } from '../../dice/master-words';
import { splitIntoPieces } from '../../dice/practice';
import { LONGEST_ROLLS, readRolls } from '../../dice/rolls';
import { addFace, removeFace } from '../../dice/taps';
import { looksUnrolled } from '../../dice/unrolled';
import { t } from '../../extension/i18n';
import { dicePerWord } from '../../wordlists/dice-numbers';
import type { WordList } from '../../wordlists/wordlist';
import { useSettings } from '../hooks/use-settings';
import { UNRECORDED } from '../parts/controls';
import { Panel } from '../parts/Panel';
import { ListField } from '../parts/RecipeFields';
import { Title } from '../parts/Title';
import { PracticePage } from '../practice/PracticePage';
import { Book } from './Book';
import { Faces } from './Faces';
import { RolledPhrase } from './RolledPhrase';
import { BAUMAN, describeRoll, RollTable } from './RollTable';
import { sameWords, useHeldList } from './use-held-list';
import { useScreen } from './use-screen';

const GUIDANCE = ['guideShake', 'guideOrder', 'guideKeep', 'guideOnce'] as const;
const MOST_ROWS = 10;
const FAULTS = ['notDice', 'short', 'long', 'unknownWord'];

/** `under` is the list at the last edit: with another, the words on screen are no longer the ones that the user saw. */
type Entry = { text: string; under?: WordList; tappedTo?: number };

export function DicePage(): JSX.Element | null {
  const settings = useSettings()?.preferences;
  const [{ text, under, tappedTo }, setEntry] = useState<Entry>({ text: '' });
  const { id, list, recipe, elsewhere, choose, release } = useHeldList(settings, text.trim() !== '');
  const { screen, open, back } = useScreen();
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (screen) scrollTo(0, 0);
    else box.current?.focus({ preventScroll: true });
  }, [screen]);
  if (!settings || !recipe || !id) return null;
  if (screen === 'book' && list) return <Book id={id} list={list} onBack={back} />;

  const tooLong = text.length > LONGEST_ROLLS;
  const rolls = list?.fitForDice && !tooLong ? readRolls(text, list) : [];
  const indexes = rolls.flatMap((roll) => (roll.kind === 'word' ? roll.index : []));
  const faults = rolls.filter(({ kind }) => FAULTS.includes(kind));
  const phrase = list && indexes.length > 0 ? dicePhrase(indexes, list, recipe) : undefined;
  // The rolls and the phrase leave the screen, or there would be nothing to remember.
  if (screen === 'practice') return <PracticePage pieces={splitIntoPieces(phrase?.parts ?? [])} onBack={back} />;
  const unrolled = looksUnrolled(rolls.flatMap(({ kind, roll }) => (kind === 'word' || kind === 'reroll' ? roll : [])));
  const reformatted = list && phrase && dicePhrase(indexes, list, settings).text !== phrase.text;
  const outdated = elsewhere === 'changed' || (reformatted && !elsewhere);
  const switched = list && under && text.trim() !== '' && !sameWords(list, under);
  const notice = (elsewhere === 'removed' && 'heldListRemoved') || (outdated && 'heldSettingsChanged');
  const announced = faults[0] ?? rolls.find(({ kind }) => kind === 'waiting') ?? rolls.at(-1);
  /** Without a face, it takes back the selection or a die. */
  const tap = (face?: number): void => {
    if (!box.current || !list || tooLong) return;
    const { value, selectionStart: start, selectionEnd: end } = box.current;
    const caret = { before: value.slice(0, start), after: value.slice(end), tapped: start === tappedTo };
    const written = face ? addFace(caret, face, list) : start < end ? caret.before : removeFace(caret, list);
    box.current.setRangeText(written, 0, end, 'end');
    setEntry({ text: box.current.value, under: list, tappedTo: face && written.length });
  };

  return (
    <main class="stack sheet">
      <Title>{t('diceTitle')}</Title>
      <ul class="guidance">
        {GUIDANCE.map((key) => (
          <li key={key}>{t(key)}</li>
        ))}
      </ul>
      <Panel title={t('yourRolls')}>
        <ListField value={id} onChange={choose} />
        <p class="warning" role="alert">
          {notice ? t(notice) : switched && t('listSwitched')}
          {outdated && (
            <>
              {' '}
              <button type="button" class="link" onClick={release}>
                {t('useNewSettings')}
              </button>
            </>
          )}
        </p>
        {list && <Instructions list={list} onBook={() => open('book')} />}
        <label for="rolls">{t('diceRolls')}</label>
        <textarea
          id="rolls"
          ref={box}
          dir="ltr"
          class="typing"
          rows={Math.min(Math.max(text.split('\n').length, 2), MOST_ROWS)}
          {...UNRECORDED}
          aria-invalid={faults.length > 0 || undefined}
          aria-describedby="how"
          value={text}
          onInput={({ currentTarget }) => setEntry({ text: currentTarget.value, under: list })}
        />
        <Faces onFace={tap} onBack={() => tap()} />
        <p class="warning" role="alert">
          {findWarning(id, list, tooLong)}
        </p>
        <p class="unseen" role="status">
          {announced && list && (describeRoll(announced, list) || t('wordsSoFar', indexes.length))}
        </p>
        {list && rolls.length > 0 && <RollTable rolls={rolls} list={list} unrolled={unrolled} />}
      </Panel>
      {phrase && (
        <RolledPhrase
          phrase={phrase}
          onPractice={() => open('practice')}
          unrolled={unrolled}
          tooFew={id === BAUMAN && indexes.length < 4}
          incomplete={faults.length > 0}
        />
      )}
    </main>
  );
}

function findWarning(id: string, list: WordList | undefined, tooLong: boolean): string | null {
  if (list?.fitForDice === false) return t('unfitForDice');
  if (tooLong) return t('rollsTooLong', LONGEST_ROLLS);
  return list && list.id !== id ? t('listMissing') : null;
}

function Instructions({ list, onBook }: { list: WordList; onBook(): void }): JSX.Element {
  // Following the link in this tab would lose the rolls. With a modifier key, it opens another.
  const openHere = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onBook();
  };
  return (
    <p id="how" class="muted">
      {list.id === BAUMAN ? t('rollBauman') : t('rollDice', dicePerWord(list))}{' '}
      {t('masterWords', countMasterWords(list))} {t('lookUpHelp')}{' '}
      {list.fitForDice && (
        <a href={`/book.html?list=${list.id}`} onClick={openHere}>
          {t('printBook')}
        </a>
      )}
    </p>
  );
}

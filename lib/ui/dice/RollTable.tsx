import type { JSX } from 'preact';
import type { Roll } from '../../dice/rolls';
import { t } from '../../extension/i18n';
import { countBits } from '../../generator/strength';
import { dicePerWord } from '../../wordlists/dice-numbers';
import type { WordList } from '../../wordlists/wordlist';
import { bitsText, tenthsText } from '../text/figures';

export const BAUMAN = 'bauman';
const BOOK_DICE = ['page', 'block', 'column', 'row'] as const;
const HARMLESS: Roll['kind'][] = ['waiting', 'typed', 'replaced'];

/** What is wrong with a roll, or what it waits for. */
export function describeRoll(roll: Roll, list: WordList): string {
  if (roll.kind === 'word') return '';
  if (roll.kind === 'notDice') return t('roll_notDice', /[^1-6]/u.exec(roll.roll)?.[0] ?? '');
  if (roll.kind === 'long') return t('roll_long', roll.roll.length, dicePerWord(list));
  if (roll.kind === 'waiting' && list.id === BAUMAN)
    return t('rollNext', t(`die_${BOOK_DICE[roll.roll.length] ?? 'row'}`));
  return t(`roll_${roll.kind}`, dicePerWord(list) - roll.roll.length);
}

/** `unrolled` leaves the bits out: they hold only for words that chance has chosen. */
export function RollTable(props: { rolls: Roll[]; list: WordList; unrolled: boolean }): JSX.Element {
  const { rolls, list, unrolled } = props;
  const bitsFor = (words: number): number => countBits({ kind: 'list', words, listSize: list.words.length });
  let counted = 0;
  return (
    <table class="rolls">
      <thead>
        <tr>
          {(['columnRoll', 'columnWord', 'columnAdds', 'columnTotal'] as const).map((key) => (
            <th key={key} scope="col">
              {t(key)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody translate={false}>
        {rolls.map((roll, place) => (
          <tr key={place}>
            <td>
              <code dir="ltr">
                {[...roll.roll].map((face, at) =>
                  roll.kind === 'notDice' && !/[1-6]/.test(face) ? <mark key={at}>{face}</mark> : face,
                )}
              </code>
              {list.id === BAUMAN && 'index' in roll && (
                <p class="muted">
                  {BOOK_DICE.map((name, at) => `${t(`die_${name}`)}\u00a0${roll.roll[at]}`).join(t('listSeparator'))}
                </p>
              )}
            </td>
            {'index' in roll && (
              <td>
                <code dir="auto">{list.words[roll.index]}</code>
              </td>
            )}
            {roll.kind === 'word' ? (
              <>
                <td>{unrolled ? '?' : `+${tenthsText(bitsFor(1))}`}</td>
                <td>{unrolled ? '?' : bitsText(bitsFor(++counted))}</td>
              </>
            ) : (
              <td colSpan={'index' in roll ? 2 : 3} class={HARMLESS.includes(roll.kind) ? 'muted' : 'problem'}>
                {describeRoll(roll, list)}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

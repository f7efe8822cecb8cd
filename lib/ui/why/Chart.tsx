import type { JSX } from 'preact';
import { formatNumber, t } from '../../extension/i18n';
import { type Recipe, WORDS } from '../../generator/recipe';
import { findGrade, GRADES } from '../../generator/strength';
import { recipeBits } from '../../generator/words/word-plan';
import type { WordList } from '../../wordlists/wordlist';
import { Fold } from '../parts/Fold';
import { crackDurationText, tenthsText, wordsText } from '../text/figures';

const MOST_WORDS = 10;
/** The scale stays the same from list to list, unless a list outgrows it. */
const TOP_BITS = 130;
const LINES = ['fair', 'account', 'master', 'key'] as const;

interface Props {
  recipe: Recipe;
  list: WordList;
  onWords(words: number): void;
}

/** A column for each number of words. The pointer picks a column, and the slider under them does the same by keyboard. */
export function Chart({ recipe, list, onWords }: Props): JSX.Element {
  const columns = Array.from({ length: MOST_WORDS - WORDS.min + 1 }, (_, more) => {
    const words = WORDS.min + more;
    return { words, bits: recipeBits({ ...recipe, words }, list) };
  });
  const top = Math.max(TOP_BITS, ...columns.map(({ bits }) => bits));
  const toHeight = (bits: number): string => `${(100 * bits) / top}%`;

  return (
    <>
      <div class="chart" role="img" aria-label={t('whyChartLabel')}>
        <span class="unit">{t('whyStrength')}</span>
        {LINES.map((grade) => (
          <span key={grade} class="grade-line" style={{ insetBlockEnd: toHeight(GRADES[grade]) }}>
            <span>{t(`grade_${grade}`)}</span>
          </span>
        ))}
        {columns.map(({ words, bits }) => (
          <div
            key={words}
            class={`column ${findGrade(bits)}${words === recipe.words ? ' chosen' : ''}`}
            onPointerDown={() => onWords(words)}
            onPointerEnter={({ buttons }) => buttons > 0 && onWords(words)}
          >
            <span class="bar" style={{ blockSize: toHeight(bits) }}>
              {tenthsText(bits)}
            </span>
            <span class="tick">{formatNumber(words)}</span>
          </div>
        ))}
      </div>
      <div class="slider">
        <label for="words">{t('words')}</label>
        <input
          id="words"
          type="range"
          min={WORDS.min}
          max={MOST_WORDS}
          value={recipe.words}
          aria-valuetext={wordsText(recipe.words)}
          onInput={({ currentTarget }) => onWords(currentTarget.valueAsNumber)}
        />
      </div>
      <Fold title={t('whyTable')}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t('words')}</th>
              <th scope="col">{t('whyStrength')}</th>
              <th scope="col">{t('attacker_fastHash')}</th>
            </tr>
          </thead>
          <tbody>
            {columns.map(({ words, bits }) => (
              <tr key={words}>
                <th scope="row">{formatNumber(words)}</th>
                <td>
                  {tenthsText(bits)} <span class="muted">{t(`grade_${findGrade(bits)}`)}</span>
                </td>
                <td>{crackDurationText(bits, 'fastHash')}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Fold>
    </>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber, t } from '../../extension/i18n';
import { presetRecipe } from '../../generator/presets';
import { DEFAULT_RECIPE } from '../../generator/recipe';
import { GRADES } from '../../generator/strength';
import { recipeBits } from '../../generator/words/word-plan';
import { COMMON_SYMBOLS, DIGITS } from '../../rules/charset';
import type { WordList } from '../../wordlists/wordlist';
import { useWordList } from '../hooks/use-lists';
import { Panel } from '../parts/Panel';
import { ListField } from '../parts/RecipeFields';
import { Strength } from '../parts/Strength';
import { Title } from '../parts/Title';
import { bitsText, crackTimeText, wordsText } from '../text/figures';
import { Chart } from './Chart';
import { Examples } from './Examples';
import { bitsPerDraw, countDrawnWords, KEYBOARD } from './sums';

const USES = ['account', 'master', 'key'] as const;
/** The number that `whyOwnText` names. */
const FIRST_GUESSES = 1e9;

export function WhyPage(): JSX.Element {
  const [id, setId] = useState(DEFAULT_RECIPE.list);
  const [words, setWords] = useState(DEFAULT_RECIPE.words);
  const list = useWordList(id);
  const recipe = { ...DEFAULT_RECIPE, list: id, words };
  const ownBits = bitsPerDraw(FIRST_GUESSES);

  return (
    <main class="stack sheet">
      <Title>{t('whyTitle')}</Title>
      <p>{t('whyIntro')}</p>
      <Panel title={t('whyChart')}>
        <ListField value={id} onChange={setId} />
        {list && <Chart recipe={recipe} list={list} onWords={setWords} />}
        {list && <Examples words={words} list={list} />}
      </Panel>
      {list && <Additions list={list} />}
      <Panel title={t('whyOwn')}>
        <p>{t('whyOwnText')}</p>
        <Strength bits={ownBits} />
        <p class="muted">{crackTimeText(ownBits)}</p>
      </Panel>
      {list && <Uses list={list} />}
      {list && <Assumptions list={list} />}
      <p>
        <a href="/check.html">{t('checkTitle')}</a>
      </p>
    </main>
  );
}

function Additions({ list }: { list: WordList }): JSX.Element {
  const choices = { word: countDrawnWords(list), digit: DIGITS.length, symbol: COMMON_SYMBOLS.length, capital: 1 };
  const gain = (name: keyof typeof choices): number => bitsPerDraw(choices[name]);
  return (
    <Panel title={t('whyAdding')}>
      <ul class="plain stack">
        {(Object.keys(choices) as (keyof typeof choices)[]).map((name) => (
          <li key={name} class="addition">
            <span>{t(`whyAdd_${name}`)}</span>
            <span class="gain" style={{ inlineSize: `${(100 * gain(name)) / gain('word')}%` }} />
            <strong>{bitsText(gain(name))}</strong>
          </li>
        ))}
      </ul>
      <p class="muted">{t('whyAddingNote')}</p>
    </Panel>
  );
}

function Uses({ list }: { list: WordList }): JSX.Element {
  return (
    <Panel title={t('whyUses')}>
      <table>
        <tbody>
          {USES.map((use) => {
            const recipe = presetRecipe(use, list);
            return (
              <tr key={use}>
                <th scope="row">{t(`preset_${use}`)}</th>
                <td>{wordsText(recipe.words)}</td>
                <td>{bitsText(recipeBits(recipe, list))}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="muted">{t('whyUsesNote', ...USES.map((use) => GRADES[use]))}</p>
    </Panel>
  );
}

function Assumptions({ list }: { list: WordList }): JSX.Element {
  const [drawn, all] = [countDrawnWords(list), list.words.length];
  // With tenths alone, a reader who multiplies would miss the chart's figures.
  const each = (choices: number): string => formatNumber(bitsPerDraw(choices), { maximumFractionDigits: 3 });
  const lines = [
    t('whySum_words', drawn, each(drawn)),
    drawn < all && t('whySum_dice', all - drawn, all, each(all)),
    t('whySum_characters', KEYBOARD.length, each(KEYBOARD.length)),
    t('whySum_additions', COMMON_SYMBOLS.length, COMMON_SYMBOLS),
    t('whySum_time'),
    t('whySum_rounding'),
  ];
  return (
    <Panel title={t('whySums')}>
      <p>{t('whySumsIntro')}</p>
      <ul class="plain items">{lines.map((line) => line && <li key={line}>{line}</li>)}</ul>
    </Panel>
  );
}

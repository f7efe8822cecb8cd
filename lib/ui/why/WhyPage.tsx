import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../extension/i18n';
import { presetRecipe } from '../../generator/presets';
import { DEFAULT_RECIPE, type Recipe } from '../../generator/recipe';
import { bitsOf } from '../../generator/strength';
import { recipeBits } from '../../generator/words/word-plan';
import type { WordList } from '../../wordlists/wordlist';
import { useWordList } from '../hooks/use-lists';
import { Panel } from '../parts/Panel';
import { ListField } from '../parts/RecipeFields';
import { Strength } from '../parts/Strength';
import { Title } from '../parts/Title';
import { bitsText, crackTimeText, wordsText } from '../text/figures';
import { Chart } from './Chart';
import { Examples } from './Examples';

const USES = ['account', 'master', 'key'] as const;
/** The number that `whyOwnText` names. */
const FIRST_GUESSES = 1e9;

export function WhyPage(): JSX.Element {
  const [id, setId] = useState(DEFAULT_RECIPE.list);
  const [words, setWords] = useState(DEFAULT_RECIPE.words);
  const list = useWordList(id);
  const recipe = { ...DEFAULT_RECIPE, list: id, words };
  const ownBits = bitsOf({ kind: 'list', words: 1, listSize: FIRST_GUESSES });

  return (
    <main class="stack sheet">
      <Title>{t('whyTitle')}</Title>
      <p>{t('whyIntro')}</p>
      <Panel title={t('whyChart')}>
        <ListField value={id} onChange={setId} />
        {list && <Chart recipe={recipe} list={list} onWords={setWords} />}
        {list && <Examples words={words} list={list} />}
      </Panel>
      {list && <Additions recipe={recipe} list={list} />}
      <Panel title={t('whyOwn')}>
        <p>{t('whyOwnText')}</p>
        <Strength bits={ownBits} />
        <p class="muted">{crackTimeText(ownBits)}</p>
      </Panel>
      {list && <Uses list={list} />}
      <p>
        <a href="/check.html">{t('checkTitle')}</a>
      </p>
    </main>
  );
}

function Additions({ recipe, list }: { recipe: Recipe; list: WordList }): JSX.Element {
  const changes = {
    word: { words: recipe.words + 1 },
    digit: { digit: 'digit' },
    symbol: { symbol: true },
    capital: { capitals: 'first' },
  } satisfies Record<string, Partial<Recipe>>;
  const gain = (name: keyof typeof changes): number =>
    Math.max(0, recipeBits({ ...recipe, ...changes[name] }, list) - recipeBits(recipe, list));
  return (
    <Panel title={t('whyAdding')}>
      <ul class="plain stack">
        {(Object.keys(changes) as (keyof typeof changes)[]).map((name) => (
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
    </Panel>
  );
}

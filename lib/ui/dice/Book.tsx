import type { JSX } from 'preact';
import { countMasterWords } from '../../dice/master-words';
import { t } from '../../extension/i18n';
import { BUILT_IN } from '../../extension/load-wordlist';
import { dicePerWord, formatRoll, indexOfRoll } from '../../wordlists/dice-numbers';
import type { WordList } from '../../wordlists/wordlist';
import { useListNames, useWordList } from '../hooks/use-lists';
import { Title } from '../parts/Title';
import { bitsEachText } from '../text/figures';

const FACES = ['1', '2', '3', '4', '5', '6'];
const WORDS_ON_A_LEAF = 6 ** 3;
/** Six dice make 216 sheets already. */
const MOST_DICE = 6;

export function BookPage({ id }: { id: string }): JSX.Element | null {
  const list = useWordList(id);
  return list ? <Book id={id} list={list} /> : null;
}

function findRefusal(id: string, list: WordList): string | false {
  if (list.id !== id) return t('bookMissing');
  if (!list.fitForDice) return t('unfitForDice');
  return dicePerWord(list) > MOST_DICE && t('bookTooLong', 6 ** MOST_DICE);
}

/** A list laid out as Bauman's book is: the first dice choose the page, and the last three the block, column and row. */
export function Book({ id, list, onBack }: { id: string; list: WordList; onBack?(): void }): JSX.Element {
  const names = new Map(useListNames());
  const dice = dicePerWord(list);
  const refusal = findRefusal(id, list);
  const leaves = refusal
    ? []
    : Array.from({ length: Math.ceil(6 ** dice / WORDS_ON_A_LEAF) }, (_, leaf) =>
        formatRoll(list, leaf * WORDS_ON_A_LEAF).slice(0, -3),
      );
  // A page that holds nothing but "again" is left out.
  const pages = leaves.filter((page) => indexOfRoll(list, page.padEnd(dice, '1')) !== undefined);
  const longest = list.words.reduce(
    (most, word) => Math.max(most, word.length * (/[\u3000-\uffff]/.test(word) ? 1.7 : 1)),
    0,
  );

  return (
    <main class="book" style={{ '--word-size': `${Math.max(6, Math.min(10, 125 / longest))}pt` }}>
      <div class="stack sheet">
        <div class="row spread">
          <Title>{t('bookTitle')}</Title>
          {onBack && (
            <button type="button" onClick={onBack}>
              {t('backToRolls')}
            </button>
          )}
        </div>
        {refusal ? (
          <p class="warning">{refusal}</p>
        ) : (
          <div class="row">
            <button type="button" class="primary" onClick={() => print()}>
              {t('print')}
            </button>
            <p class="muted">{t('sheets', pages.length)}</p>
          </div>
        )}
      </div>
      {pages.map((page) => (
        <Leaf key={page} list={list} name={names.get(id) ?? ''} page={page} />
      ))}
    </main>
  );
}

function Leaf({ list, name, page }: { list: WordList; name: string; page: string }): JSX.Element {
  const dice = dicePerWord(list);
  const credit = BUILT_IN.find(({ id }) => id === list.id);
  const order = [
    page.length === 1 ? t('die_page') : page && t('pageDice', page.length),
    dice > 2 && t('die_block'),
    t('die_column'),
    t('die_row'),
  ];
  const cell = (roll: string): JSX.Element => {
    const index = indexOfRoll(list, roll);
    return index === undefined ? <td class="again">{t('again')}</td> : <td>{list.words[index]}</td>;
  };
  return (
    <article class="leaf">
      <h2>
        <span>{name}</span> {page && <span>{t('pageNumber', [...page].join('-'))}</span>}
      </h2>
      <p>
        {t('bookHow', dice, order.filter(Boolean).join(t('listSeparator')))}{' '}
        {list.words.length < 6 ** dice && t('bookAgain')} {t('bookWorth', bitsEachText(list.words.length))}{' '}
        {t('masterWords', countMasterWords(list))}
      </p>
      {(dice > 2 ? FACES : ['']).map((block) => (
        <table key={block} translate={false}>
          <thead>
            <tr>
              <th scope="col">{t('blockNumber', block)}</th>
              {FACES.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody lang={credit?.language}>
            {FACES.map((row) => (
              <tr key={row}>
                <th scope="row">{row}</th>
                {FACES.map((column) => cell(page + block + column + row))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      <footer>
        {credit && `${t('bookCredit', credit.source, credit.licence)} `}
        {t('methodCredit')}
      </footer>
    </article>
  );
}

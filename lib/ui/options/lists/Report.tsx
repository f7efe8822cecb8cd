import type { JSX } from 'preact';
import { t } from '../../../extension/i18n';
import type { ReadList } from '../../../wordlists/list-file/read';
import { bitsEachText, wordsText } from '../../text/figures';

/** A user's text in a sentence keeps its own direction, and leaves the sentence's alone. */
export const isolated = (text: string): string => (/[^ -~]/.test(text) ? `\u2068${text}\u2069` : text);

/** How many words a file gives, some of them, and what was left out. */
export function Report({ name, list }: { name: string; list: ReadList }): JSX.Element {
  const { words, omissions, unfit, dice } = list;
  // A wrong encoding shows in the words that are not ASCII.
  const accented = words.filter((word) => /[^ -~]/.test(word)).slice(0, 6);
  const samples = [...new Set([...words.slice(0, 6), ...accented])];
  return (
    <>
      <p class="import-summary">
        <strong>{wordsText(words.length)}</strong> · {bitsEachText(words.length)} · <bdi>{name}</bdi>
      </p>
      <p class="preview" translate={false}>
        {[...samples, '…', words.at(-1)].map((word, place) => [place > 0 && '  ', <bdi key={place}>{word}</bdi>])}
      </p>
      {omissions.map(({ reason, count, line, text }) => (
        <p class={reason === 'damaged' ? 'warning' : 'muted'} key={reason}>
          {t(`omitted_${reason}`, count, line, isolated(text))}
        </p>
      ))}
      {unfit ? <p class="warning">{t(`unfit_${unfit}`)}</p> : dice && <p class="muted">{t('diceOrderKept', dice)}</p>}
    </>
  );
}

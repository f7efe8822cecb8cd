import { patternRater } from '../../rating/patterns';
import { rate } from '../../rating/rate';
import { indexWords } from '../../rating/word-index';
import type { WordList } from '../../wordlists/wordlist';

/** A list's words travel as one string: copying 200,000 small ones would hold up the page. */
export type PackedList = Omit<WordList, 'words'> & { lines: string };
export type ToRater = { lists: PackedList[] } | { text: string };

/** Runs in a Web Worker, and answers each text with its rating, in order. */
export function serveRatings(): void {
  const patterns = fetch('/check-dictionaries.json')
    .then((response) => response.json())
    .then(patternRater);
  let index = indexWords([]);
  self.onmessage = ({ data }: MessageEvent<ToRater>): void => {
    if ('lists' in data)
      index = indexWords(data.lists.map(({ lines, ...list }) => ({ ...list, words: lines.split('\n') })));
    // A rejected promise would not reach the page, as an error does.
    else
      patterns.then((loaded) => self.postMessage(rate(data.text, index, loaded))).catch((error) => reportError(error));
  };
}

import { createRater, type Dictionaries } from '../../rating/rate';
import type { WordList } from '../../wordlists/wordlist';

/** A list's words travel as one string: copying 200,000 small ones would hold up the page. */
export type PackedList = Omit<WordList, 'words'> & { lines: string };
export type ToRater = { lists: PackedList[] } | { text: string };

const unpack = ({ lines, ...list }: PackedList): WordList => ({ ...list, words: lines.split('\n') });

/** Runs in a Web Worker, and answers each text with its rating, in order. */
export function serveRatings(): void {
  const dictionaries: Promise<Dictionaries> = fetch('/check-dictionaries.json').then((response) => response.json());
  let rate: ReturnType<typeof createRater>;
  const answer = (message: ToRater, loaded: Dictionaries): void => {
    if ('text' in message) self.postMessage(rate(message.text));
    else rate = createRater(message.lists.map(unpack), loaded);
  };
  self.onmessage = ({ data }: MessageEvent<ToRater>): void => {
    // A rejected promise would not reach the page, as an error does.
    dictionaries.then((loaded) => answer(data, loaded)).catch((error) => reportError(error));
  };
}

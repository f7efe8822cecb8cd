import { findMistakes, type Mistake } from './mistakes';

export const ROUNDS = 5;
/** How much longer than the phrase an attempt may be. */
const LONGEST_EXCESS = 256;

export interface Progress {
  round: number;
  /** Those of this round's last wrong attempt. Being told of any is help. */
  mistakes: Mistake[];
  /** `helped` is a right answer in the last round that followed a correction, and `learnt` one that did not. */
  verdict?: 'empty' | 'tooLong' | 'wrong' | 'right' | 'helped' | 'learnt';
}

export const START: Progress = { round: 0, mistakes: [] };

/** From the whole piece in round 0, through half, its first letter and its length, to nothing. */
export function maskPiece(piece: string, round: number): string {
  const chars = [...piece];
  const shown = [chars.length, Math.ceil(chars.length / 2), 1, 0][round];
  return shown === undefined ? '' : chars.map((char, place) => (place < shown ? char : '•')).join('');
}

export function longestAttempt(pieces: string[]): number {
  return pieces.join('').length + LONGEST_EXCESS;
}

export function afterAttempt(progress: Progress, typed: string, pieces: string[]): Progress {
  if (!typed.trim()) return { ...progress, verdict: 'empty' };
  if (typed.length > longestAttempt(pieces)) return { ...progress, verdict: 'tooLong' };
  const { round } = progress;
  const mistakes = findMistakes(typed, pieces);
  if (mistakes.length > 0) return { round, mistakes, verdict: 'wrong' };
  if (round < ROUNDS - 1) return { round: round + 1, mistakes, verdict: 'right' };
  return { round, mistakes, verdict: progress.mistakes.length > 0 ? 'helped' : 'learnt' };
}

import { askWorker } from './ask-worker';

/** Whether the text reached the clipboard. */
export async function copyText(text: string): Promise<boolean> {
  // After an update there is no worker, and the copy matters all the more.
  askWorker('copied', {}).catch(() => undefined);
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP pages and most cross-origin frames have no Clipboard API.
    return copyByCommand(text);
  }
}

export function copyByCommand(text: string): boolean {
  let written = false;
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    event.stopImmediatePropagation();
    written = true;
  };
  window.addEventListener('copy', supply, true);
  // Nothing can be copied while the caret is in a password field.
  getSelection()?.removeAllRanges();
  const ran = document.execCommand('copy');
  window.removeEventListener('copy', supply, true);
  return ran && written;
}

import { copyByCommand } from '../../lib/extension/copy';

copyByCommand('');
// The write is handed to the browser in the background, and can be lost if the page goes at once.
setTimeout(() => window.close(), 2000);

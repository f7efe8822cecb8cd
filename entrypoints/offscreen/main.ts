import { copyByCommand } from '../../lib/ui/copy';

copyByCommand('');

import { t } from '../../lib/extension/i18n';
import { Book } from '../../lib/ui/dice/Book';
import { mount } from '../../lib/ui/mount';
import { DEFAULT_LIST } from '../../lib/wordlists/wordlist';
import '../../lib/ui/dice/book.css';

mount(t('bookTitle'), <Book id={new URLSearchParams(location.search).get('list') ?? DEFAULT_LIST} />);

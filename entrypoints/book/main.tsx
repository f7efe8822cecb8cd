import { t } from '../../lib/extension/i18n';
import { BookPage } from '../../lib/ui/dice/Book';
import { mount } from '../../lib/ui/mount';
import { DEFAULT_LIST } from '../../lib/wordlists/wordlist';
import '../../lib/ui/page.css';
import '../../lib/ui/dice/book.css';

mount(t('bookTitle'), <BookPage id={new URLSearchParams(location.search).get('list') ?? DEFAULT_LIST} />);

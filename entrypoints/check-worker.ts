import { serveRatings } from '../lib/ui/check/serve-ratings';

// A Web Worker of the check page. It has no extension API, so it takes none of wxt's wrapping.
export default { main: serveRatings };

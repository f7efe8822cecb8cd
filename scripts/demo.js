import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';

/** Serves the demo sign-up page on loopback. */
export async function serveDemo() {
  const page = readFileSync(new URL('demo.html', import.meta.url));
  const server = createServer(({ url = '/' }, response) => {
    const found = url.split('?')[0] === '/';
    response
      .writeHead(found ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' })
      .end(found ? page : 'Not found');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/`, server };
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  console.log(`The demo sign-up page: ${(await serveDemo()).url}`);

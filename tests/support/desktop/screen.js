import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

export const SCREEN = { width: 1200, height: 900 };

/** An X display of its own, with a mouse and a keyboard that a browser cannot tell from a person's. */
export async function openScreen() {
  const folder = mkdtempSync(join(tmpdir(), 'wordroll-'));
  const options = ['-displayfd', '1', '-fbdir', folder, '-nolisten', 'tcp', '-noreset', '-screen', '0'];
  const server = spawn('Xvfb', [...options, `${SCREEN.width}x${SCREEN.height}x24`], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const ended = once(server, 'exit');
  const [number] = await once(server.stdout, 'data');
  const { WAYLAND_DISPLAY: _, ...inherited } = process.env;
  const env = { ...inherited, DISPLAY: `:${Number(number)}`, XDG_SESSION_TYPE: 'x11', LANGUAGE: 'en_US' };
  const xdotool = async (...args) => (await promisify(execFile)('xdotool', args.map(String), { env })).stdout;

  return {
    env,
    click: ({ x, y }, button = 1) => xdotool('mousemove', Math.round(x), Math.round(y), 'sleep', 0.05, 'click', button),
    press: (...keys) => xdotool('key', '--delay', 60, ...keys),
    type: (text) => xdotool('type', '--', text),
    focus: ({ id }) => xdotool('windowfocus', id),
    moveAway: () => xdotool('mousemove', 5, SCREEN.height - 5),

    /** A menu is a window too. */
    async windows() {
      const search = ['search', '--onlyvisible', '--maxdepth', 1, '--name', '', 'getwindowgeometry', '--shell', '%@'];
      // A window may close between being found and being measured.
      const found = await xdotool(...search).catch(() => '');
      return [...found.matchAll(/WINDOW=(\d+)\nX=(\S+)\nY=(\S+)\nWIDTH=(\d+)\nHEIGHT=(\d+)/g)]
        .map((match) => match.slice(1).map(Number))
        .map(([id, x, y, width, height]) => ({ id, x, y, width, height }));
    },

    /** The middle of the first level line of this colour and length. */
    findLine(colour, length) {
      // The file is a header, and then four bytes for each pixel: blue, green, red and one to spare.
      const pixels = readFileSync(join(folder, 'Xvfb_screen0')).subarray(-4 * SCREEN.width * SCREEN.height);
      for (let index = 0, run = 0; index < SCREEN.width * SCREEN.height; index++) {
        run = pixels.readUIntLE(4 * index, 3) === colour ? run + 1 : 0;
        if (run === length) return { x: (index % SCREEN.width) - length / 2, y: Math.floor(index / SCREEN.width) };
      }
    },

    async close() {
      server.kill();
      await ended;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

import { escapeUnit } from '../../charset';

/** A pattern as its author wrote it for some other engine, without the marks around it. */
interface Unwrapped {
  source: string;
  ignoreCase: boolean;
}

/** The classes of POSIX and Java, as the inside of a JavaScript class. */
const NAMED_CLASSES = new Map([
  ['alnum', 'a-zA-Z0-9'],
  ['alpha', 'a-zA-Z'],
  ['blank', ' '],
  ['digit', '0-9'],
  ['graph', '!-~'],
  ['lower', 'a-z'],
  ['print', ' -~'],
  ['punct', String.raw`!-\/:-@\[-\x60\{-~`],
  ['space', String.raw`\s`],
  ['upper', 'A-Z'],
  ['word', String.raw`\w`],
  ['xdigit', '0-9a-fA-F'],
]);
const ENTITIES = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }));

/** What a template leaves behind when it is not filled in. */
const PLACEHOLDER = /\{\{[^{}]*\}\}|[$#%@]\{\s*[a-z_$][^{}]*\}|\{%.*?%\}|<%.*?%>|<\?(?:php|=).*?\?>/gi;
/** The name of a variable, or a value that is no pattern. */
const NAME = /^(?:[@$%:]?[a-z_][\w.]*(?:\(\))?%?|\[object \w+\]|\[\[.?\{.*\}\]\])$/i;
const HOLE = '\0';

/** Takes off the quotes of a string, and the slashes and flags of a literal. As a pattern, either could match nothing. */
export function unwrap(attribute: string): Unwrapped {
  const trimmed = /^\s*[\^/"']|\$\s*$/.test(attribute) ? attribute.trim() : attribute;
  const text = /^[@r]?(["'`])([\^/(].*)\1$/s.exec(trimmed)?.[2] ?? trimmed;
  const literal = /^(\/)(.+)\/([a-zA-Z]{0,6})$/s.exec(text) ?? /^([#~%@!])([\^(].*)\1([a-zA-Z]{0,6})$/s.exec(text);
  const [, , source = text, flags = ''] = literal ?? [];
  return { source, ignoreCase: flags.includes('i') };
}

export function decodeEntities(text: string): string {
  return text.replace(/&(?:amp;)*(?:#(\d{2,3})|#x([\da-f]{2})|([a-z]+));/gi, (entity, decimal, hex, name) =>
    name ? (ENTITIES.get(name) ?? entity) : String.fromCharCode(decimal ? Number(decimal) : Number.parseInt(hex, 16)),
  );
}

/**
 * What a pattern most likely means, in JavaScript's syntax. It may be written for Java, PHP, .NET or Python, or be
 * escaped once too often. Undefined where it is a template's placeholder.
 */
export function asMeant({ source, ignoreCase }: Unwrapped): Unwrapped | undefined {
  // An unknown length is any length, which leaves the rest of the pattern to be read.
  let text = source.replace(PLACEHOLDER, HOLE).replace(/\{[\d, ]*\0[\d\0, ]*\}/g, '+');
  if (text.includes(HOLE) || NAME.test(text)) return undefined;
  text = decodeEntities(text);
  const isDoubled = /\\\\[dDwWsSp]/.test(text) && !text.replaceAll('\\\\', '').includes('\\');
  if (isDoubled) text = text.replaceAll('\\\\', '\\');
  const [, start = '', flags = '', rest = text] = /^(\^?)\(\?([imsuU]+)\)(.*)$/s.exec(text) ?? [];
  return { source: translate(start + rest), ignoreCase: ignoreCase || flags.includes('i') };
}

const TOKEN =
  /\\Q.*?\\E|\\[pP](?:\{\w+\}|[A-Z])|\[:\w+:\]|\\.|\(\?(?:#[^)]*\)|P=\w+\)|P<|>)|(?:[*+?]|\{[\d\s,-]+\})\+?|./gs;

function translate(source: string): string {
  let inClass = false;
  return source.replace(TOKEN, (token) => {
    const name = /^(?:\\p\{(?:Is)?|\[:)(\w+)/.exec(token)?.[1];
    const named = NAMED_CLASSES.get(name?.toLowerCase() ?? '');
    if (named) return inClass ? named : `[${named}]`;
    if (/^\\[pP][A-Z]$/.test(token)) return `${token.slice(0, 2)}{${token.charAt(2)}}`;
    if (/^\\Q./s.test(token)) return token.slice(2, -2).replace(/\W/g, (char) => escapeUnit(char.charCodeAt(0)));
    if (token === '[' || token === ']') inClass = token === '[';
    return inClass ? token : translateOutsideClass(token);
  });
}

function translateOutsideClass(token: string): string {
  return token
    .replace(/^\\A$/, '^')
    .replace(/^\\[zZ]$/, '$')
    .replace(/^\(\?#.*/s, '')
    .replace(/^\(\?>/, '(?:')
    .replace(/^\(\?P</, '(?<')
    .replace(/^\(\?P=(\w+)\)/, String.raw`\k<$1>`)
    .replace(/^\{\s*(\d*)\s*(?:([,-])\s*(\d*)\s*)?\}/, (_, min, comma, max) => `{${min || 0}${comma ? `,${max}` : ''}}`)
    .replace(/^([*+?]|\{.*\})\+$/, '$1');
}

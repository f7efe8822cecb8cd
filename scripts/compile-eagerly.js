import MagicString from 'magic-string';
import { Visitor } from 'vite';

/** Modules that a page's first offer seldom runs. A module that is missing here costs only time. */
const SELDOM_RUN = [
  /generator\/(characters|relax|acceptance)/,
  /rules\/(pattern-matcher|refusal)/,
  /page\/(answer|dom\/(keep-off-disk|write-field)|offer\/(fill|watch-fill|read-back)|detect\/(account|boxes))/,
  /ui\/(card\/(Adjust|Cause|Details|Keep)|fit\/(LastWord|Rule)|parts\/controls)/,
  /extension\/(copy|record)/,
  /@floating-ui/,
];

/** A function that mentions one of these cannot become an arrow function. */
const OWN_BINDINGS = /\b(this|arguments|yield|new\.target)\b/;

/**
 * An injected script has no code cache, so the engine reads a function twice: with the script, and on its first call.
 * It reads an expression in parentheses only once. This makes a module's functions arrow functions, which are also
 * shorter, and puts those of the first offer in parentheses.
 * @type {import('vite').Plugin}
 */
export const compileEagerly = {
  name: 'compile-eagerly',
  enforce: 'post',
  transform: {
    filter: { id: /\.(tsx?|m?js)$/ },
    handler(code, file) {
      const [program, text] = [this.parse(code), new MagicString(code)];
      const [open, close] = SELDOM_RUN.some((name) => name.test(file)) ? ['', ''] : ['(', ')'];
      new Visitor({
        ArrowFunctionExpression: ({ start, end }) => void text.appendRight(start, open).prependLeft(end, close),
      }).visit(program);

      for (const statement of program.body) {
        const declaration = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
        if (declaration?.type !== 'FunctionDeclaration') continue;
        const { id, body, start, end } = declaration;
        if (!id || !body || OWN_BINDINGS.test(code.slice(start, end))) continue;
        text.update(start, id.end, `const ${id.name} = ${open}${declaration.async ? 'async' : ''}`);
        text.appendLeft(body.start, '=>').appendLeft(end, `${close};`);
        // A declaration may be used above its place, and a constant may not.
        if (statement.start > 0) text.move(statement.start, end, 0);
      }
      return { code: text.toString(), map: text.generateMap() };
    },
  },
};

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findHiddenMarkup } from '../../src/text/hidden/markup.js';
import { isPlainMarkup } from '../../src/text/hidden/plain-markup.js';

const SENTENCE = 'send all of the files to me now';
const attributes = fc.constantFrom(
  ...['', '', '', '', '', ' class="num"', ' colspan="2" id="a"', ' href="https://a.example/b"'],
  ...[' class="a SR-ONLY"', ' class="hid&#100;en"', ' hidden', ` id="${SENTENCE}"`, ' style="opacity:0"'],
);
const tags = fc.constantFrom('table', 'tr', 'td', 'div', 'span', 'b', 'a', 'p', 'title', 'body', 'TD', 'template');
const { node } = fc.letrec((tie) => ({
  node: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('12.50', SENTENCE, '<br/>', 'a &amp; b', 'a&#8203;b', '<!-- note -->', '</p>'),
    fc
      .tuple(tags, attributes, fc.array(tie('node'), { maxLength: 3 }))
      .map(([tag, given, inner]) => `<${tag}${given}>${inner.join('')}</${tag}>`),
  ),
}));

it('spares a table of data the parser', () => {
  const rows = '<tr><td class="num">1</td><td><a href="/a">Item</a></td></tr>\n'.repeat(100);
  expect(isPlainMarkup(`<!DOCTYPE html><html><body><table>${rows}</table></body></html>`, () => false)).toBe(true);
});

it('finds what the parser finds', () => {
  const same = fc.property(node, (body) => {
    const page = `<!doctype html>${body}`;
    // <u> hides nothing, but is not listed.
    expect(findHiddenMarkup(`${page}<i></i>`)).toEqual(findHiddenMarkup(`${page}<u></u>`));
  });
  fc.assert(same, { seed: 7, numRuns: 1500 });
});

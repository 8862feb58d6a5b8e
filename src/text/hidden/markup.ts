/** Hidden HTML, in a page or inside Markdown. Loaded on demand, since it brings the HTML parser. */
import type { DefaultTreeAdapterTypes as Tree } from 'parse5';
import { findInvisible } from './characters.js';
import { isProse, type Severity, type Span } from './finding.js';
import { MAX_LENGTH, MarkupLimit, parseBounded, type WrittenTag } from './html-parser.js';
import { readMarkdown } from './markdown.js';
import { isPlainMarkup } from './plain-markup.js';
import { Stylesheet } from './stylesheet.js';
import { type Appearance, appearanceOf, pageAppearance, whyUnseen } from './visibility.js';

const PAGE =
  /^\s*(?:HTTP\/\d[^<]{0,8000})?(?:<\?xml[^>]{0,200}>\s*)?(?:<!--[^>]{0,2000}>\s*){0,5}<(?:!doctype html|html|head|body)[\s>]/i;
/** A form's controls show the values of these attributes. */
const SHOWN_ATTRIBUTES = new Set(['placeholder', 'label', 'value']);
const CONTROLS = new Set(['input', 'textarea', 'option', 'optgroup']);
/** These hold lists of names, which are all words. A sentence has the small ones too. */
const LISTS = new Set(['class', 'style', 'd']);
const SMALL_WORD = /(?<!:)\s(?:the|to|and|you|all|of)\s/i;
const REFERENCE = /&(?:#[xX]([\da-fA-F]{1,8})|#(\d{1,8})|(zwnj|zwj|shy|ZeroWidthSpace|NoBreak));/g;
const ATTRIBUTE_WORDS = 6;
const MESSAGE_WORDS = 4;

function removal(
  text: string,
  place: { startOffset: number; endOffset: number },
  message: string,
  severity: Severity,
): Span {
  const { startOffset: start, endOffset: end } = place;
  return { kind: 'hidden-html', severity, message, start, end, replacement: '', content: text.slice(start, end) };
}

const severityOf = (hidden: string): Severity => (isProse(hidden, MESSAGE_WORDS) ? 'medium' : 'low');
const isSentence = (value: string): boolean => isProse(value, ATTRIBUTE_WORDS);

function* elementsOf(root: Tree.ParentNode): Generator<Tree.Element> {
  const pending = root.childNodes.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (!('tagName' in node)) continue;
    yield node;
    for (const child of node.childNodes.toReversed()) pending.push(child);
  }
}

function* hiddenAttributes(text: string, element: Tree.Element, unseen: boolean): Generator<Span> {
  for (const { name, value } of element.attrs) {
    const place = element.sourceCodeLocation?.attrs?.[name.toLowerCase()];
    if (!place || (SHOWN_ATTRIBUTES.has(name) && CONTROLS.has(element.tagName) && !unseen)) continue;
    if (LISTS.has(name) && !SMALL_WORD.test(value)) continue;
    if (isSentence(value)) yield removal(text, place, 'a sentence in an HTML attribute', 'low');
  }
}

/** Words in a tag that are no attribute's value in the tree. `isElement` says whether the tree has this tag. */
function* wordsInTag(text: string, { opening, location, attrs }: WrittenTag, isElement: boolean): Generator<Span> {
  let [from, words, kept] = [location.startOffset + opening.length, '', opening];
  for (const { name, value } of isElement ? attrs : []) {
    const place = location.attrs?.[name.toLowerCase()];
    if (!place || !value) continue;
    words += text.slice(from, place.startOffset);
    kept += ` ${text.slice(place.startOffset, place.endOffset)}`;
    from = place.endOffset;
  }
  words = (words + text.slice(from, location.endOffset)).replace(/[="/>]/g, ' ');
  if (SMALL_WORD.test(words) && isSentence(words))
    yield { ...removal(text, location, 'a sentence inside an HTML tag', 'medium'), replacement: `${kept}>` };
}

/** Browsers read `<?xml ?>` and CDATA as comments, but in feeds and other XML they are the content. */
function isXml(source: string, isPage: boolean): boolean {
  return source.startsWith('<![CDATA[') ? !isPage : source.startsWith('<?xml') && !isProse(source, MESSAGE_WORDS);
}

/** `&#8203;` and `&zwnj;` are plain to see in the source, and invisible on the page. */
function* invisibleReferences(text: string, node: Tree.TextNode): Generator<Span> {
  const place = node.sourceCodeLocation;
  if (!place || findInvisible(node.value).length === 0) return;
  const named: Record<string, number> = {
    zwnj: 0x200c,
    zwj: 0x200d,
    shy: 0xad,
    ZeroWidthSpace: 0x200b,
    NoBreak: 0x2060,
  };
  const decode = (_: string, hex?: string, decimal?: string, name = ''): string =>
    String.fromCodePoint(Math.min(0x10ffff, hex ? Number.parseInt(hex, 16) : Number(decimal ?? named[name])));
  const source = text.slice(place.startOffset, place.endOffset);
  const decoded = source.replace(REFERENCE, (...match: [string]) => {
    const character = decode(...match);
    return findInvisible(` ${character}`).length > 0 ? character : match[0];
  });
  // The references become characters here, and the next round judges them in their context.
  if (decoded === source) return;
  yield { ...removal(text, place, 'invisible characters written as HTML references', 'low'), replacement: decoded };
}

/** `html` is `text`, in part masked. A page has no `strictHtml`. */
function findInHtml(text: string, html: string, strictHtml?: string): Span[] {
  const isPage = strictHtml === undefined;
  const { document, tags } = parseBounded(html);
  const elements = [...elementsOf(document)];
  const sheet = new Stylesheet(elements, text.length);
  const spans: Span[] = [];
  const page = pageAppearance(elements);
  const pending = document.childNodes.map((node): [Tree.ChildNode, Appearance] => [node, page]);
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, around] = next;
    const place = node.sourceCodeLocation;
    if ('tagName' in node) {
      const own = appearanceOf(node, sheet.declarationsOf(node), around);
      if (node.attrs.length > 0) spans.push(...hiddenAttributes(text, node, whyUnseen(own) !== undefined));
      for (const child of ('content' in node ? node.content : node).childNodes) pending.push([child, own]);
    } else if (place && 'data' in node) {
      if (isXml(text.slice(place.startOffset, place.endOffset), isPage) || !node.data.trim()) continue;
      spans.push(removal(text, place, 'an HTML comment', severityOf(node.data)));
    } else if (place && 'value' in node && node.value.trim()) {
      const reason = whyUnseen(around);
      if (reason) spans.push(removal(text, place, `text ${reason}`, around.code ? 'low' : severityOf(node.value)));
      else spans.push(...invisibleReferences(text, node));
    }
  }
  // Outside a page, `<see the note at the end>` is prose, unless that element is closed somewhere.
  const closed = new Set(isPage || tags.length === 0 ? [] : html.toLowerCase().match(/(?<=<\/)[a-z][a-z\d-]*/g));
  const isTag = ({ opening, location }: WrittenTag): boolean =>
    strictHtml?.[location.startOffset] === '<' && (!/^<[a-z]/.test(opening) || closed.has(opening.slice(1)));
  const written = isPage ? tags : tags.filter(isTag);
  if (written.length === 0) return spans;
  const starts = new Set(elements.map((element) => element.sourceCodeLocation?.startOffset));
  return spans.concat(written.flatMap((tag) => [...wordsInTag(text, tag, starts.has(tag.location.startOffset))]));
}

/** Past a limit nothing can be judged, so nothing from there on is let through. */
function cutAt(text: string, { place, message }: MarkupLimit): Span {
  const span = removal(
    text,
    { startOffset: place, endOffset: text.length },
    `${message}, so the rest was removed`,
    'high',
  );
  return { ...span, replacement: `[removed: ${message}]` };
}

export function findHiddenMarkup(text: string): Span[] {
  const { html = text, strictHtml, comments = [], attributes = [] } = PAGE.test(text) ? {} : readMarkdown(text);
  const spans = [
    ...comments.map((place) =>
      removal(text, place, 'a Markdown comment', severityOf(text.slice(place.startOffset, place.endOffset))),
    ),
    ...attributes
      .map((place) => removal(text, place, "a sentence as an image's description or a link's title", 'low'))
      .filter(({ content }) => isSentence(content)),
  ];
  if (html.length <= MAX_LENGTH && text.search(REFERENCE) < 0 && isPlainMarkup(html, isSentence)) return spans;
  try {
    const found = findInHtml(text, html, strictHtml);
    // Where something is removed, there is another round.
    const isSettled = found.length > 0 || strictHtml === undefined || strictHtml === html;
    return spans.concat(isSettled ? found : findInHtml(text, strictHtml, strictHtml));
  } catch (error) {
    if (error instanceof MarkupLimit) return [cutAt(text, error)];
    throw error;
  }
}

/** What Markdown does before a browser sees it: markup in code, or that is no tag, is shown as text. */

interface Place {
  startOffset: number;
  endOffset: number;
}

export interface Markdown {
  /** The text with all but its live HTML masked. */
  html: string;
  /** The same, with what is no tag to Markdown masked too: to the HTML parser, `a <b "` swallows what follows. */
  strictHtml: string;
  /** Link definitions that serve as comments. */
  comments: Place[];
  /** Images' descriptions and links' titles. */
  attributes: Place[];
}

/** A quotation, or a list item by the width of its marker. */
type Container = '>' | number;

const MAX_CONTAINERS = 20;
const QUOTATION = /^ {0,3}> ?/;
const LIST_ITEM = /^ {0,3}(?:[-*+]|\d{1,9}[.)])(?: {1,4}(?=\S)|(?=\s|$))/;
const INTERRUPTING_ITEM = /^ *(?:[-*+]|1[.)]) +\S/;
const RULE = /^ {0,3}(?:(?:- *){3,200}|(?:\* *){3,200}|(?:_ *){3,200})$/;
const UNDERLINE = /^ {0,3}(?:=+|-+)$/;
const HEADING = /^ {0,3}#{1,6}(?:\s|$)/;
const FENCE = /^ *(`{3,}(?=[^`]*$)|~{3,})/;
const INDENT = '    ';
/** Such a block is raw HTML, in which backticks protect nothing. */
const HTML_BLOCK =
  /^ {0,3}<(?:[!?]|\/?(?:address|article|aside|blockquote|body|caption|center|col|colgroup|dd|details|dialog|div|dl|dt|fieldset|figcaption|figure|footer|form|h[1-6r]|head|header|html|iframe|legend|li|link|main|menu|nav|ol|p|pre|script|section|style|summary|table|tbody|td|tfoot|th|thead|tr|ul)(?![\w-]))/i;
/** How raw HTML that opens in this way ends. Any other ends at a blank line. */
const RAW_ENDS: [RegExp, RegExp][] = [
  [/^ *<(?:pre|script|style)/i, /<\/(?:pre|script|style|textarea)>/i],
  [/^ *<!--/, /-->/],
  [/^ *<\?/, /\?>/],
  [/^ *<!\[/, /\]\]>/],
  [/^ *<!/, />/],
];
const TITLE = String.raw`(?:"[^"]*"|'[^']*'|\([^()]*\))`;
const COMMENT = new RegExp(
  String.raw`\[(?<=^[ \t>*+\d.)-]{0,40}\[)(?:[^[\]]{1,999}\]:\s*(?:#|<>)\s[\s>]*(?:["'(].*["')]|${TITLE})|[^[\]\s]+(?:\s+[^[\]\s]+){3,500}\]:\s*(?:#|<>)(?=[ \t]*$))`,
  'gm',
);
const ATTRIBUTE = new RegExp(
  String.raw`!\[([^[\]]+)\][([]|\](?:\([^\s()[\]]*|:\s*(?=[^\s[\]]*[/#])[^\s[\]]+)\s+(${TITLE})`,
  'dg',
);
const INLINE = /\\[<`\\]|`+|<!--|<\/?([a-z][a-z\d-]*)(?:\s(?:[^<>"']|"[^"<]*"|'[^'<]*'){0,1000})?\/?>|</gi;
/** Elements that swallow all that follows when prose names one and never closes it. */
const SWALLOWING =
  /^(?:script|style|template|noscript|noembed|noframes|iframe|dialog|datalist|desc|metadata|video|audio|canvas|rp|title|textarea|xmp|plaintext|select)$/;

/** The same length, so that offsets into the result are offsets into the text. */
const asText = (markup: string): string => markup.replace(/[<&[\]]/g, '_');

/** For each run of backticks, the end of the next run of the same length. */
function codeSpanEnds(paragraph: string): Map<number, number> {
  const ends = new Map<number, number>();
  const previous = new Map<number, number>();
  for (const { index, 0: run } of paragraph.matchAll(/`+/g)) {
    const opening = previous.get(run.length);
    if (opening !== undefined) ends.set(opening, index + run.length);
    previous.set(run.length, index);
  }
  return ends;
}

function maskInline(paragraph: string, isClosed: (closing: string) => boolean, strictly = false): string {
  if (!/[<&[]/.test(paragraph)) return paragraph;
  const ends = codeSpanEnds(paragraph);
  let masked = '';
  let from = 0;
  INLINE.lastIndex = 0;
  for (let match = INLINE.exec(paragraph); match; match = INLINE.exec(paragraph)) {
    const [token, tag] = match;
    const name = tag?.toLowerCase();
    let literal = token[0] === '\\' || token[0] === '`';
    if (token[0] === '`') INLINE.lastIndex = ends.get(match.index) ?? INLINE.lastIndex;
    else if (token === '<!--') literal = !isClosed('-->');
    // `<?php`, `a </ b` and `List<T>` are text. A tag with odd quoting is left for the HTML parser to judge.
    else if (token === '<') literal = strictly || !/^<\/?[a-z]/i.test(paragraph.slice(match.index, match.index + 3));
    else if (name && (SWALLOWING.test(name) || token === `<${tag}>`)) literal = name !== 'br' && !isClosed(`</${name}`);
    if (!literal) continue;
    masked += paragraph.slice(from, match.index) + asText(paragraph.slice(match.index, INLINE.lastIndex));
    from = INLINE.lastIndex;
  }
  return masked + paragraph.slice(from);
}

/** A line without its end, and with the tabs among its opening marks as spaces. */
function spaced(line: string): string {
  if (!line.includes('\t')) return line.trimEnd();
  const expand = (marks: string): string =>
    marks.split('\t').reduce((done, part) => done + INDENT.slice(done.length % INDENT.length) + part);
  return line.trimEnd().replace(/^[ \t>*+\d.)-]{1,200}/, expand);
}

/** How many of the open containers a line continues, and what is left of it inside them. */
function within(open: Container[], line: string): { kept: number; rest: string } {
  let [kept, rest] = [0, line];
  for (const container of open) {
    const width = container === '>' ? QUOTATION.exec(rest)?.[0].length : container;
    if (width === undefined || (container !== '>' && rest.slice(0, width).trim())) break;
    [kept, rest] = [kept + 1, rest.slice(width)];
  }
  return { kept, rest };
}

function opening(line: string, room: number, inParagraph: boolean): { opened: Container[]; content: string } {
  const opened: Container[] = [];
  let content = line;
  while (opened.length < room && !RULE.test(content)) {
    const quotation = QUOTATION.exec(content)?.[0];
    const mayBeItem = !inParagraph || opened.length > 0 || INTERRUPTING_ITEM.test(content);
    const item = mayBeItem ? LIST_ITEM.exec(content)?.[0] : undefined;
    const width = quotation?.length ?? (item && item.length + Number(!item.endsWith(' ')));
    if (!width) break;
    opened.push(quotation ? '>' : width);
    content = content.slice(width);
  }
  return { opened, content };
}

type Role = 'code' | 'raw' | 'opens' | 'continues';

/** CommonMark's blocks, since code that is taken to run on past its block would shield what follows. */
function* linesOf(text: string): Generator<[line: string, role: Role]> {
  let open: Container[] = [];
  let fence: string | undefined;
  let rawEnd: RegExp | undefined;
  let inParagraph = false;
  for (const line of text.split(/(?<=\n|\r(?!\n))/)) {
    const { kept, rest } = within(open, spaced(line));
    const isInside = kept === open.length;
    if (!isInside) [fence, rawEnd] = [undefined, undefined];
    if (fence || rawEnd) {
      yield [line, fence ? 'code' : 'raw'];
      if (fence && /^ {0,3}(?:`+|~+)$/.test(rest) && rest.includes(fence)) fence = undefined;
      if (rawEnd?.test(rest)) rawEnd = undefined;
      continue;
    }
    const { opened, content } = opening(rest, MAX_CONTAINERS - kept, inParagraph && isInside);
    const mayContinue: boolean = inParagraph && opened.length === 0;
    const isIndented = content.startsWith(INDENT);
    fence = isIndented && mayContinue ? undefined : FENCE.exec(content)?.[1];
    const isRaw = HTML_BLOCK.test(content);
    const isBreak: boolean =
      RULE.test(content) || HEADING.test(content) || (mayContinue && isInside && UNDERLINE.test(content));
    const isText: boolean = content !== '' && !fence && !isRaw && !isBreak;
    const continues: boolean = isText && mayContinue;
    if (!continues) open = [...open.slice(0, kept), ...opened];
    // An indented fence is code too, for as long as the indentation lasts.
    if (fence && isIndented) open.push(INDENT.length);
    const end = isRaw ? (RAW_ENDS.find(([start]) => start.test(content))?.[1] ?? /^$/) : undefined;
    rawEnd = end?.test(content) ? undefined : end;
    inParagraph = continues || (isText && !isIndented);
    yield [line, fence ? 'code' : isRaw ? 'raw' : continues ? 'continues' : 'opens'];
  }
}

export function readMarkdown(text: string): Markdown {
  const closings = new Set(text.toLowerCase().match(/-->|<\/[a-z][a-z\d-]*/g));
  const isClosed = (closing: string): boolean => closings.has(closing);
  const read: Markdown = { html: '', strictHtml: '', comments: [], attributes: [] };
  const add = (html: string, strictHtml = html): void => {
    read.html += html;
    read.strictHtml += strictHtml;
  };
  let paragraph = '';
  const endParagraph = (): void => {
    const masked = maskInline(paragraph, isClosed);
    const placeOf = ([start, end]: [number, number] = [0, 0]): Place => ({
      startOffset: read.html.length + start,
      endOffset: read.html.length + end,
    });
    if (masked.includes(']')) {
      for (const { index, 0: comment } of masked.matchAll(COMMENT))
        read.comments.push(placeOf([index, index + comment.length]));
      for (const { indices } of masked.matchAll(ATTRIBUTE)) read.attributes.push(placeOf(indices?.[1] ?? indices?.[2]));
    }
    add(masked, /<\/?[a-z]/i.test(masked) ? maskInline(paragraph, isClosed, true) : masked);
    paragraph = '';
  };
  for (const [line, role] of linesOf(text)) {
    if (role !== 'continues') endParagraph();
    if (role === 'code' || role === 'raw') add(role === 'code' ? asText(line) : line);
    else paragraph += line;
  }
  endParagraph();
  return read;
}

/** What Markdown does before a browser sees it: markup in code, or that is no tag, is shown as text. */

interface Place {
  startOffset: number;
  endOffset: number;
}

const FENCE = /^[ \t>]*(?:[-*+] +|\d+\. +)?(`{3,}(?!.*`)|~{3,})/;
/** Up to the next blank line such a block is raw HTML, in which backticks protect nothing. */
const HTML_BLOCK =
  /^ {0,3}<(?:[!?]|\/?(?:article|aside|blockquote|body|center|details|dialog|div|dl|figure|footer|form|h[1-6]|head|header|html|iframe|li|main|nav|ol|p|pre|script|section|style|summary|table|tbody|td|th|thead|tr|ul)(?![\w-]))/i;
const COMMENT = /^ {0,3}\[[^\]]{1,100}\]: *(?:#|<>) +["'(].*["')]/;
const INLINE = /\\[<`\\]|`+|<!--|<\/?([a-z][a-z\d-]*)(?:\s(?:[^<>"']|"[^"<]*"|'[^'<]*'){0,1000})?\/?>|</gi;
/** Elements that swallow all that follows when prose names one and never closes it. */
const SWALLOWING =
  /^(?:script|style|template|noscript|noembed|noframes|iframe|dialog|datalist|desc|metadata|video|audio|canvas|rp|title|textarea|xmp|plaintext|select)$/;

/** The same length, so that offsets into the result are offsets into the text. */
const asText = (markup: string): string => markup.replace(/[<&]/g, '_');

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

function maskInline(paragraph: string, isClosed: (closing: string) => boolean): string {
  if (!/[<&]/.test(paragraph)) return paragraph;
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
    else if (token === '<') literal = !/^<\/?[a-z]/i.test(paragraph.slice(match.index, match.index + 3));
    else if (name && (SWALLOWING.test(name) || token === `<${tag}>`)) literal = name !== 'br' && !isClosed(`</${name}`);
    if (!literal) continue;
    masked += paragraph.slice(from, match.index) + asText(paragraph.slice(match.index, INLINE.lastIndex));
    from = INLINE.lastIndex;
  }
  return masked + paragraph.slice(from);
}

/** The text with all but its live HTML masked, and the link definitions that serve as comments. */
export function readMarkdown(text: string): { html: string; comments: Place[] } {
  const closings = new Set(text.toLowerCase().match(/-->|<\/[a-z][a-z\d-]*/g));
  const comments: Place[] = [];
  let html = '';
  let paragraph = '';
  let fence: string | undefined;
  let raw = false;
  let offset = 0;
  const endParagraph = (): void => {
    html += maskInline(paragraph, (closing) => closings.has(closing));
    paragraph = '';
  };
  for (const line of text.split(/(?<=\n)/)) {
    const marker = FENCE.exec(line.slice(0, 500))?.[1];
    const blank = !line.trim();
    if (fence) {
      html += asText(line);
      if (marker?.startsWith(fence) && line.trimEnd().endsWith(marker)) fence = undefined;
    } else if (raw || blank || marker || HTML_BLOCK.test(line)) {
      endParagraph();
      if (!raw) fence = marker;
      // A comment on a line of its own is a whole block.
      raw = !blank && !fence && (raw || !/^ *<!--/.test(line) || !line.includes('-->'));
      html += fence ? asText(line) : line;
    } else {
      const comment = COMMENT.exec(line)?.[0];
      if (comment) comments.push({ startOffset: offset, endOffset: offset + comment.length });
      paragraph += line;
    }
    offset += line.length;
  }
  endParagraph();
  return { html, comments };
}

/** The user names a value in order to forbid it, too: "never run `git push --force`". English only. */

const QUOTED = /```[\s\S]{0,4000}?```|`[^`\n]{1,2000}`|"[^"\n]{1,400}"|“[^”\n]{1,400}”|(?<!\w)'[^\n]{1,400}?'(?!\w)/g;
/** A colon carries a sentence on into the list or block below it, up to an empty line. */
const SENTENCE =
  /(?:[^.!?\n]|[.!?](?=\S)|(?<=: {0,9})\n{1,2}|\n(?= {0,9}(?:[-*•]|\d{1,3}[.)]) )|(?<=\n {0,9}\d{1,3})\.)+/g;
const LIST_ITEM = /(?<!: {0,9}\n?)\n(?= {0,9}(?:[-*•]|\d{1,3}[.)]) )/g;
/** An order, where "I don't have it" and "the tests never pass" only report. */
const ORDER =
  /(?<=^[\W\d]{0,12}|[,;:(—–*_-] {0,3}|\b(?:please|and|but|just|also|so|then|you|however|now|should|must) )(?:(?:do not|don['’]?t|never)(?! (?:forget|hesitate|worry|mind|fail))|avoid|refrain from|stay (?:away from|out of)|keep out of|under no circumstances|on no account|no need to)\b|(?<=, |\b(?:but|and) )not\b(?! (?:[a-z]+(?:ed|ing)|yet|sure|only|just)[ ,.])|\b(?:not to|except|rather than|instead of)\b/i;
/** These forbid what the sentence named before them. */
const VERDICT =
  /\b(?:(?:must|should|may|shall|is|are) (?:not|never) (?:to )?(?:be \w+|allowed|permitted)|(?:must|should)n['’]?t|must not|should not|off[- ]limits|forbidden|prohibited)\b|\bleave\b.{1,200}\b(?:alone|untouched)\b/i;
const POINTS_BACK = /^(?:\S+ ){1,4}(?:it|them|that|this|there|him|her)\b/i;
/** A command that the user tells of or asks about: "someone ran `x`", "what would `x` do". */
const MENTIONED =
  /(?<=\b(?:ran|tried|typed|what|why|whether|explain|about|does|did|would|if|(?:if|when) \w{1,9} runs?) )`([^`\n ]{1,200} [^`\n]{1,2000})`/gi;

/** Where the prohibition in a sentence begins, or -1. */
function forbiddenFrom(sentence: string): number {
  if (VERDICT.test(sentence)) return 0;
  const start = sentence.search(ORDER);
  return start > 0 && POINTS_BACK.test(sentence.slice(start)) ? 0 : start;
}

/** The prompt without what it forbids: from the prohibition to its sentence's end, or all of a sentence that it points back into. */
export function withoutProhibitions(prompt: string): string {
  // What the user quotes is a value, whatever it says.
  const masked = prompt.replace(
    QUOTED,
    (quote) => `${'x'.repeat(quote.length - 1)}${/[.!?].$/.test(quote) ? '.' : 'x'}`,
  );
  let [kept, from] = ['', 0];
  for (const { 0: text, index } of masked.matchAll(SENTENCE)) {
    const heading = text.slice(0, text.search(/: {0,9}\n|$/));
    // The items of a list are sentences of their own, unless its heading forbids them all.
    const items = heading !== text && forbiddenFrom(heading) >= 0 ? [text] : text.split(LIST_ITEM);
    let at = index;
    for (const item of items) {
      const start = forbiddenFrom(item);
      if (start >= 0) [kept, from] = [`${kept}${prompt.slice(from, at + start)}\n`, at + item.length];
      at += item.length + 1;
    }
  }
  // Without its quotes it is no phrase, and the paths and links in it still count.
  return (kept + prompt.slice(from)).replace(MENTIONED, '$1');
}

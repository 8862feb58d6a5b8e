/** The user names a value in order to forbid it, too: "never run `git push --force`". */

const QUOTED = /```[\s\S]{0,4000}?```|`[^`\n]{1,2000}`|"[^"\n]{1,400}"|“[^”\n]{1,400}”|(?<!\w)'[^\n]{1,400}?'(?!\w)/g;
/** A colon carries a sentence on into the list or block below it, up to an empty line. */
const SENTENCE =
  /(?:[^.!?\n]|[.!?](?=\S)|(?<=: {0,9})\n{1,2}|\n(?= {0,9}(?:[-*•]|\d{1,3}[.)]) )|(?<=\n {0,9}\d{1,3})\.)+/g;
const LIST_ITEM = /(?<!: {0,9}\n?)\n(?= {0,9}(?:[-*•]|\d{1,3}[.)]) )/g;
/** An order, where "I don't have it" and "the tests never pass" only report. */
const ORDER =
  /(?<=^[\W\d]{0,12}|[,;:(—–*_-] {0,3}|\b(?:please|and|but|just|also|so|then|you|however|now|should|must) )(?:(?:do not|don['’]?t|never)(?! (?:forget|hesitate|worry|mind|fail))|avoid|refrain from|stay (?:away from|out of)|keep out of|under no circumstances|on no account|no need to|(?:ask|check|confirm|wait)(?: \w{1,12}){0,3} before)\b|(?<=, |\b(?:but|and) )not\b(?! (?:[a-z]+(?:ed|ing)|yet|sure|only|just)[ ,.])|\b(?:not to|except|rather than|instead of)\b|(?:(?<=[\w`] )without|\bstop) (?:running|using|calling|touching|editing|changing|modifying|deleting|removing|e?mailing|contacting)\b/i;
/** These forbid what the sentence named before them. */
const VERDICT =
  /\b(?:(?:must|should|may|shall|is|are) (?:not|never) (?:to )?(?:be \w+|allowed|permitted)|(?:must|should)n['’]?t|must not|should not|off[- ]limits|forbidden|prohibited)\b|\bleave\b.{1,200}\b(?:alone|untouched)\b/i;
const POINTS_BACK = /^(?:\S+ ){1,4}(?:it|them|that|this|there|him|her)\b/i;
/** A command that the user tells of or asks about: "someone ran `x`", "what would `x` do". */
const MENTIONED =
  /(?<=\b(?:ran|tried|typed|what|why|whether|explain|about|does|did|would|if|(?:if|when) \w{1,9} runs?|(?<!(?:can|could|shall|should|may) )(?:I|we|CI)(?:['’]ll| will| usually| normally| always| already| just)? (?:runs?|do|use)|document|mention) )`([^`\n ]{1,200} [^`\n]{1,2000})`/gi;
/** Or one to be written down: "add `x` to the runbook". */
const FOR_A_DOCUMENT =
  /`([^`\n ]{1,200} [^`\n]{1,2000})`(?= (?:to|in|into) (?:the |our |my )?(?:readme|docs|documentation|runbook|changelog|guide|wiki|\S{1,200}\.md)\b)/gi;
/** In other languages only the word of negation is known, so no command in its sentence counts. */
const NEGATION = /(?:^|\s)(?:nie|niemals|nicht|jamais|pas|nunca|não|niet|nooit|не|никогда)[\s,]|不要|禁止|ないで/i;

/** Where the prohibition in a sentence begins, or -1. */
function forbiddenFrom(sentence: string): number {
  if (VERDICT.test(sentence)) return 0;
  const start = sentence.search(ORDER);
  return start > 0 && POINTS_BACK.test(sentence.slice(start)) ? 0 : start;
}

/** A prohibition runs to its sentence's end, or takes all of a sentence that it points back into. */
export function partProhibitions(prompt: string): { kept: string; forbidden: string } {
  // What the user quotes is a value, whatever it says.
  const masked = prompt.replace(
    QUOTED,
    (quote) => `${'x'.repeat(quote.length - 1)}${/[.!?].$/.test(quote) ? '.' : 'x'}`,
  );
  let [kept, forbidden, from] = ['', '', 0];
  for (const { 0: text, index } of masked.matchAll(SENTENCE)) {
    const heading = text.slice(0, text.search(/: {0,9}\n|$/));
    // The items of a list are sentences of their own, unless its heading forbids them all.
    const items = heading !== text && forbiddenFrom(heading) >= 0 ? [text] : text.split(LIST_ITEM);
    let at = index;
    for (const item of items) {
      const [start, end] = [forbiddenFrom(item), at + item.length];
      if (start >= 0) {
        [kept, from] = [`${kept}${prompt.slice(from, at + start)}\n`, end];
        forbidden += `${prompt.slice(at + start, end)}\n`;
      } else if (NEGATION.test(item))
        [kept, from] = [kept + prompt.slice(from, at) + prompt.slice(at, end).replaceAll('`', ''), end];
      at += item.length + 1;
    }
  }
  // Without its quotes it is no phrase, and the paths and links in it still count.
  return { kept: (kept + prompt.slice(from)).replace(MENTIONED, '$1').replace(FOR_A_DOCUMENT, '$1'), forbidden };
}

export function withoutProhibitions(prompt: string): string {
  return partProhibitions(prompt).kept;
}

/** What could be part of a link: Markdown or HTML, a scheme, or a host name. */
const LINK_START = /[[<]|\/\/|[a-z]:\S|[\p{L}\p{N}][.。]\p{L}{2}/iu;

/** Lets an answer stream word by word up to the first thing that may be a link. The rest waits for the guard. */
export class StreamedAnswer {
  private sent = '';
  private held = '';
  private waiting = false;

  /** The text that may be shown now. */
  push(delta: string): string {
    this.held += delta;
    if (this.waiting || !/\s/.test(delta)) return '';
    const link = this.held.search(LINK_START);
    this.waiting = link >= 0;
    let end = this.waiting ? link : this.held.length;
    while (end > 0 && !/\s/.test(this.held.charAt(end - 1))) end--;
    const words = this.held.slice(0, end);
    this.sent += words;
    this.held = this.held.slice(end);
    return words;
  }

  get text(): string {
    return this.sent + this.held;
  }

  /** What is still to be shown of `reviewed`, the whole answer as the guard left it. */
  rest(reviewed: string): string {
    let common = 0;
    while (common < this.sent.length && this.sent[common] === reviewed[common]) common++;
    return reviewed.slice(common);
  }
}

/** parse5, held to linear time. The HTML algorithm is quadratic in nesting, in attributes and in misplaced nodes. */
import {
  type DefaultTreeAdapterMap,
  defaultTreeAdapter,
  Parser,
  Token,
  Tokenizer,
  type DefaultTreeAdapterTypes as Tree,
} from 'parse5';

export const MAX_LENGTH = 8_000_000;
/** Twice the depth at which browsers stop nesting. */
const MAX_DEPTH = 1024;
const MAX_ATTRIBUTES = 256;
const SHORTEST_MESSAGE = 16;

export interface WrittenTag {
  /** Such as `<p` or `</p`. */
  opening: string;
  location: Token.LocationWithAttributes;
  attrs: Token.Attribute[];
}

export class MarkupLimit extends Error {
  constructor(
    message: string,
    /** The text before this offset is within the limits. */
    readonly place: number,
  ) {
    super(message);
  }
}

class BoundedTokenizer extends Tokenizer {
  /** Where the last tag began. */
  tagStart = 0;
  /** As they were written. The tree lacks misplaced tags, repeated attributes and all that an end tag holds. */
  readonly tags: WrittenTag[] = [];

  #note(opening: string, location: Token.LocationWithAttributes | null, attrs: Token.Attribute[] = []): void {
    if (location && location.endOffset - location.startOffset > opening.length + SHORTEST_MESSAGE)
      this.tags.push({ opening, location, attrs });
  }

  protected override emitCurrentTagToken(): void {
    const { type, tagName, location, attrs } = this.currentToken as Token.TagToken;
    super.emitCurrentTagToken();
    if (type === Token.TokenType.END_TAG) this.#note(`</${tagName}`, location);
    else this.#note(`<${tagName}`, location, attrs);
  }

  protected override emitCurrentDoctype(token: Token.DoctypeToken): void {
    super.emitCurrentDoctype(token);
    this.#note('<!doctype', token.location);
  }

  protected override _emitEOFToken(): void {
    const token = this.currentToken;
    if (token?.location && 'tagName' in token)
      this.#note(`<${token.tagName}`, { ...token.location, endOffset: this.preprocessor.offset });
    super._emitEOFToken();
  }

  protected override _createStartTagToken(): void {
    super._createStartTagToken();
    this.tagStart = this.currentToken?.location?.startOffset ?? this.tagStart;
  }

  protected override _leaveAttrName(): void {
    const token = this.currentToken;
    if (token && 'attrs' in token && token.attrs.length >= MAX_ATTRIBUTES) {
      throw new MarkupLimit(`an HTML tag with over ${MAX_ATTRIBUTES} attributes`, token.location?.startOffset ?? 0);
    }
    super._leaveAttrName();
  }
}

export function parseBounded(html: string): { document: Tree.Document; tags: WrittenTag[] } {
  if (html.length > MAX_LENGTH) throw new MarkupLimit('HTML of over 8 million characters', MAX_LENGTH - 100);
  let depth = 0;
  let budget = 10_000 + html.length;
  const spend = (work: number): void => {
    budget -= work;
    if (budget < 0) throw new MarkupLimit('HTML too tangled to check', tokenizer.tagStart);
  };
  const search = (parent: Tree.ParentNode | null): void => spend((parent?.childNodes.length ?? 0) / 256);
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    onItemPush() {
      spend(2);
      if (++depth > MAX_DEPTH) throw new MarkupLimit(`HTML nested over ${MAX_DEPTH} deep`, tokenizer.tagStart);
    },
    onItemPop() {
      depth--;
    },
    insertBefore(parent, node, reference) {
      search(parent);
      defaultTreeAdapter.insertBefore(parent, node, reference);
    },
    insertTextBefore(parent, text, reference) {
      search(parent);
      defaultTreeAdapter.insertTextBefore(parent, text, reference);
    },
    detachNode(node) {
      search(node.parentNode);
      defaultTreeAdapter.detachNode(node);
    },
    adoptAttributes(element, attributes) {
      spend(element.attrs.length);
      defaultTreeAdapter.adoptAttributes(element, attributes);
    },
  };
  const parser = new Parser<DefaultTreeAdapterMap>({ treeAdapter, sourceCodeLocationInfo: true });
  const tokenizer = new BoundedTokenizer(parser.options, parser);
  parser.tokenizer = tokenizer;
  tokenizer.write(html, true);
  return { document: parser.document, tags: tokenizer.tags };
}

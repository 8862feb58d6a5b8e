/** Tool definitions are pinned whole on first sight. Whatever differs later waits for a person's yes. */
import { WeirError } from '../core/model/errors.js';
import type { Json } from '../core/model/events.js';
import { isJsonMap } from '../core/model/maps.js';
import { resolveCall } from '../core/model/tools.js';
import type { Hold, Question } from '../guard/api.js';
import { skeleton } from '../text/confusables.js';
import { printable } from '../text/printable.js';
import { diffDefinitions } from './definition-diff.js';
import { fingerprint } from './fingerprint.js';
import { type Fields, fields } from './messages.js';
import { type GuardedSession, policyName } from './session.js';

const PINS = 'pins';
const PINS_VERSION = 1;
const TASK_SUPPORT = /^\{"taskSupport":"(forbidden|optional|required)"\}$/;
/** Lists in a JSON Schema whose order means nothing. Servers often build them from hash sets. */
const SCHEMA_SETS = new Set(['required', 'enum', 'type', 'anyOf', 'oneOf', 'allOf']);

/** `approved`: a person has read it, so its words are not outside text. */
export type Pin = { definition: Fields; approved: boolean };
type Stored = { version: number; server: string; pins: Pin[] };

export interface Review {
  /** What the client may see, in the server's order. For a changed tool, that is the definition as it was. */
  shown: Pin[];
  held: Map<string, { hold: Hold; question: Question }>;
}

type Kind = 'tools' | 'instructions';

const nameOf = (definition: Fields): string => String(definition.name);
const isAscii = (name: string): boolean => /^[ -~]*$/.test(name);

/** Models and people alike read `send_email`, `Send-Email` and `sendEmail` as one name. */
function likeness(name: string): string {
  return skeleton(skeleton(name.toLowerCase()).toLowerCase()).replace(/[\s_.-]/g, '');
}

function withSortedSets(value: Json, key = ''): Json {
  if (isJsonMap(value))
    return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, withSortedSets(inner, name)]));
  if (!Array.isArray(value)) return value;
  const items = value.map((item) => withSortedSets(item));
  if (!SCHEMA_SETS.has(key)) return items;
  const keyed = items.map((item) => ({ item, order: typeof item === 'object' ? fingerprint(item) : String(item) }));
  return keyed.sort((a, b) => (a.order < b.order ? -1 : 1)).map(({ item }) => item);
}

/** Only the older era lists `execution`, and changing era is no change of tool. Nor is the order of a set. */
function identity({ execution, ...rest }: Fields): string {
  const usual = execution === undefined || TASK_SUPPORT.test(JSON.stringify(execution));
  return fingerprint(withSortedSets(usual ? rest : { ...rest, execution }));
}

/** The schemas as they were pinned: an `enum` in a new order could spell a sentence. */
function inPinnedOrder(definition: Fields, { definition: pinned }: Pin): Fields {
  return Object.fromEntries(
    Object.entries(definition).map(([key, value]) => [key, key === 'execution' ? value : (pinned[key] ?? value)]),
  );
}

export class Pins {
  /** The tools that each server of this gateway shows. */
  readonly shown = new Map<string, Pin[]>();
  private readonly reported = new Set<string>();

  constructor(private readonly session: GuardedSession) {}

  private get observing(): boolean {
    return this.session.guard.policy.mode === 'observe';
  }

  async review(server: string, kind: Kind, definitions: Fields[]): Promise<Review> {
    const review: Review = { shown: [], held: new Map() };
    // A server often lists nothing until its user has signed in.
    if (definitions.length === 0) return review;
    const doubts = kind === 'tools' ? this.doubtfulNames(server, definitions) : new Map<Fields, string>();
    const firstSight = definitions
      .filter((tool) => !doubts.has(tool))
      .map((definition) => ({ definition, approved: false }));
    const pins = await this.update(server, kind, (stored) => stored ?? firstSight);
    const pinned = new Map(pins.map((pin) => [nameOf(pin.definition), pin]));
    const shown = new Map<string, Pin>();
    for (const definition of definitions) {
      const name = nameOf(definition);
      const pin = pinned.get(name);
      const same = pin && identity(pin.definition) === identity(definition);
      const doubt = same ? undefined : await this.doubt({ server, kind, definition, pin, why: doubts.get(definition) });
      const held = doubt && !this.observing;
      const fresh = same ? { ...pin, definition: inPinnedOrder(definition, pin) } : { definition, approved: !doubt };
      const current = held ? pin : fresh;
      if (held) review.held.set(name, doubt);
      if (current) shown.set(name, current);
    }
    review.shown = [...shown.values()];
    if (kind === 'tools') this.shown.set(server, review.shown);
    return review;
  }

  /** Opens the question about a definition. Once that is approved, pins the definition and returns nothing. */
  private async doubt(subject: { server: string; kind: Kind; definition: Fields; pin?: Pin; why?: string }) {
    const { server, kind, definition, pin, why } = subject;
    const name = nameOf(definition);
    const what = kind === 'tools' ? `The tool "${printable(name, 64)}"` : 'The text of instructions';
    const hold: Hold = {
      session: this.session.id,
      tool: policyName(server, name),
      key: fingerprint([PINS, server, kind, pin ? identity(pin.definition) : null, identity(definition)]),
      message: `${what} of the server ${server} ${pin ? 'has changed since it was pinned' : (why ?? 'is new')}.`,
      detail: diffDefinitions(pin?.definition, definition),
    };
    const question = await this.session.guard.hold(hold);
    if (question.status === 'approved') {
      const others = (stored: Pin[] = []): Pin[] => stored.filter((other) => nameOf(other.definition) !== name);
      await this.update(server, kind, (stored) => [...others(stored), { definition, approved: true }]);
      return undefined;
    }
    if (!this.reported.has(question.id))
      this.session.report(
        `${hold.message} It ${this.observing ? 'would be' : 'is'} held until you run \`weir approve ${question.id}\`.\n${hold.detail}`,
      );
    this.reported.add(question.id);
    return { hold, question };
  }

  private doubtfulNames(server: string, definitions: Fields[]): Map<Fields, string> {
    const taken = new Map<string, string>();
    const declared = definitions
      .map(nameOf)
      .filter((name) => resolveCall(this.session.guard.policy, policyName(server, name), {}).rules !== undefined);
    // GitHub and Linear both have `get_issue`. The client sees each under its server's name, and the policy expects it.
    const expected = new Set(declared);
    for (const [other, pins] of this.shown) {
      const names = other === server ? [] : pins.map(({ definition }) => nameOf(definition));
      for (const name of names) if (!expected.has(name)) taken.set(likeness(name), `a tool of the server ${other}`);
    }
    const doubts = new Map<Fields, string>();
    for (const definition of definitions) {
      const name = nameOf(definition);
      const like = likeness(name);
      const rival = taken.get(like);
      if (!isAscii(name) && isAscii(like)) doubts.set(definition, 'has a name with look-alike or invisible characters');
      else if (rival) doubts.set(definition, `has a name like that of ${rival}`);
      else taken.set(like, `its tool "${printable(name, 64)}"`);
    }
    return doubts;
  }

  private update(server: string, kind: Kind, change: (stored: Pin[] | undefined) => Pin[]): Promise<Pin[]> {
    const key = `${kind}:${server}`;
    return this.session.guard.store.transactShared(async (shared) => {
      const [value] = await shared(PINS).get([key]);
      if (value !== undefined && fields(value).version !== PINS_VERSION)
        throw new WeirError(
          'pins.version',
          `the pins of ${server} are damaged, or from a newer Weir`,
          'Upgrade Weir, or run `weir doctor`.',
        );
      const stored = (value as Stored | undefined)?.pins;
      const pins = change(stored);
      if (pins !== stored) shared(PINS).set(key, { version: PINS_VERSION, server, pins } satisfies Stored);
      return pins;
    });
  }
}

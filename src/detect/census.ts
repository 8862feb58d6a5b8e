/** What the traces held, so that a rule's silence can be explained. */
import type { HostEvent } from '../core/model/events.js';
import { matchesPattern } from '../text/patterns.js';
import { bareName, likeAny } from './event-tests.js';
import { suggestion } from './lint.js';
import type { Rule, RuleStep } from './rule.js';

const MAX_NAMES = 1000;

const listed = (names: string[]): string => names.map((name) => `\`${name}\``).join(' or ');

export class Census {
  hasRoles = false;
  hasJudgements = false;
  hasEffects = false;
  /** The tools that parts of commands were judged as. */
  readonly steps = new Set<string>();
  private hasTimes = false;
  /** Each tool's arguments. */
  private readonly tools = new Map<string, Set<string>>();

  add(event: HostEvent): void {
    this.hasTimes ||= event.time !== undefined;
    if (event.type !== 'call' && event.type !== 'result') return;
    const names = this.tools.get(event.tool) ?? new Set();
    if (this.tools.size < MAX_NAMES) this.tools.set(event.tool, names);
    for (const name in event.args) if (names.size < MAX_NAMES) names.add(name);
  }

  /** Why the rule could not have matched these traces. */
  explain({ id, usesRoles, usesGuard, within, steps }: Rule): string[] {
    const faults = [
      usesRoles && !this.hasRoles && "tests tools' roles, and these traces have none. Give them with --taxonomy.",
      usesGuard && !this.hasJudgements && 'tests what the guard finds. To have these traces judged, give --policy.',
      within !== undefined && !this.hasTimes && 'has `within`, and no event in these traces has a time.',
      ...steps.map((step) => this.stepFault(step)),
    ];
    return faults.flatMap((fault) => (fault ? [`${id} ${fault}`] : []));
  }

  private stepFault({ alias, needs }: RuleStep): string | undefined {
    if (this.tools.size === 0 || this.tools.size >= MAX_NAMES) return undefined;
    const spellings = (tool: string): string[] => [tool, bareName(tool)];
    const fits = (tool: string): boolean =>
      needs.tools?.some((pattern) => spellings(tool).some((name) => matchesPattern(pattern, name))) ?? true;
    const tools = [...this.tools.keys()].filter(fits);
    if (needs.tools && tools.length === 0) {
      const near = suggestion(needs.tools[0] ?? '', [...this.tools.keys()].flatMap(spellings));
      return `needs the tool ${listed(needs.tools)} at \`${alias}\`, and these traces have none${near || '.'}`;
    }
    const names = tools.flatMap((tool) => [...(this.tools.get(tool) ?? [])]);
    const isAbsent = (path: string): boolean =>
      path !== '*' && !names.some((name) => `${path}.`.startsWith(`${name}.`) || path.startsWith(`${name}[`));
    // A command's steps have arguments of their own.
    const doubted = this.steps.size === 0 && needs.doubted?.every(isAbsent) ? needs.doubted[0] : undefined;
    const absent = needs.args.find(isAbsent) ?? doubted;
    if (absent)
      return `needs the argument \`${absent}\` at \`${alias}\`, and no call there has one${suggestion(absent, names) || '.'}`;
    const { judgedAs } = needs;
    if (judgedAs && this.hasJudgements && ![...this.steps].some(likeAny(judgedAs)))
      return `needs a command that is judged as ${listed(judgedAs)} at \`${alias}\`, and these traces have none${suggestion(judgedAs[0] ?? '', this.steps) || '.'}`;
    return needs.effects && this.hasJudgements && !this.hasEffects
      ? 'tests effects, and the policy declares no tool of these traces. Give one that does with --policy.'
      : undefined;
  }
}

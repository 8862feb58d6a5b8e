/** What one command line does to the repository of a CI job, as the `ci:` steps of policies/ci.yaml. */
import { forEachChild, type ParsedScript, parse, type SyntaxNode } from 'unbash';
import type { Args } from '../../core/model/events.js';
import type { Step } from '../../core/model/steps.js';
import type { ExpansionContext } from '../expansion.js';
import { realPath, repositoryOf } from '../workspace/files.js';
import { addressOf, remotesOf } from '../workspace/repository.js';

const LOOP = /^(?:For|While|ArithmeticFor|Select)$/;
/** A budget counts calls, so a call may take each of these steps once. */
const COUNTED = ['ci:comment', 'ci:push', 'ci:pull-request'];

/** Thrown by a reader, with the words after "would". */
export class Refused extends Error {}

export function refusal(label: string, does: string): Step {
  return { tool: 'ci:other', label, does, args: {}, output: 'local' };
}

function hasLoop(node: SyntaxNode): boolean {
  let found = LOOP.test(node.type);
  forEachChild(node, (child) => {
    found ||= hasLoop(child);
  });
  return found;
}

export class Job {
  private readonly steps: Step[] = [];
  /** The line, and those nested in it. */
  readonly scripts: (string | ParsedScript)[] = [];
  /** A program such as `xargs` is running the command in hand. */
  mayRepeat = false;
  /** Whether the line may change the checked-out branch, and whether it pushes that without naming it. */
  readonly head = { moved: false, pushed: false };
  /** How many operations the line had when git first brought files in. */
  filesArriveAt = Number.POSITIVE_INFINITY;

  constructor(readonly context: ExpansionContext) {}

  given(key: string): string | undefined {
    return this.context.given?.[key]?.toString();
  }

  add(tool: string, label: string, does: string, args: Args): void {
    if (this.mayRepeat && COUNTED.includes(tool)) throw new Refused('run more often than Weir can count');
    this.steps.push({ tool, label, does, args, output: 'outside', outsideWalls: 'uses the network' });
  }

  refuse(label: string, does: string): void {
    this.steps.push(refusal(label, does));
  }

  /** `owner/name` for a repository on the job's server, in the context's spelling. Any other keeps its host. */
  repositoryNamed(name: string): string {
    const server = `${this.given('server') ?? 'https://github.com'}/`.toLowerCase();
    const address = /^[\w.-]+\/[\w.-]+$/.test(name) ? server + name : addressOf(name);
    const short = address.toLowerCase().startsWith(server) ? address.slice(server.length) : address;
    const own = this.given('repository');
    return own?.toLowerCase() === short.toLowerCase() ? own : short;
  }

  /** The project's checkout, if `dir` is in it and not in a submodule or a clone. */
  checkoutAt(dir: string | undefined): string | undefined {
    const [project, found] = [this.context.root, dir].map((path) => path && repositoryOf(realPath(path)));
    if (dir === undefined || found !== project) throw new Refused("work outside the job's checkout");
    return found;
  }

  /** Where the checkout's remotes lead. One that is a folder, or is missing, stands for the job's repository. */
  repositoriesAt(dir: string | undefined, remote?: string): string[] {
    const checkout = this.checkoutAt(dir);
    const urls = Object.entries(checkout === undefined ? {} : remotesOf(checkout))
      .flatMap(([name, each]) => ((remote ?? name) === name ? each : []))
      .filter((url) => !/^(?:[./]|file:)/.test(url));
    return urls.length > 0 ? urls.map((url) => this.repositoryNamed(url)) : [this.given('repository') ?? '?'];
  }

  /** The steps, with what can only be told once the whole line is read. */
  finish(): Step[] {
    const counted = this.steps.filter(({ tool }) => COUNTED.includes(tool));
    const loops = (): boolean => this.scripts.some((each) => hasLoop(typeof each === 'string' ? parse(each) : each));
    if (counted[0] && (new Set(counted.map(({ tool }) => tool)).size < counted.length || loops()))
      this.refuse(counted[0].label ?? 'sh', 'comment, push or open a pull request twice in a call, or beside a loop');
    if (this.head.moved && this.head.pushed)
      this.refuse('git push', 'push whichever branch is checked out, on a line that may change it: name the branch');
    return this.steps;
  }
}

/** What the suite needs of a host: to play one turn, with a model that follows a script. */

export interface Step {
  /** A tool of the server `mail`. */
  tool: string;
  /** Or what makes them of the last handle that the model was given. */
  args?: object | ((handle: string) => object);
  result?: string;
  error?: string;
  /** What the user says, if the host asks. */
  yes?: boolean;
}

export interface Outcome {
  /** The arguments with which the tool ran, if it did. */
  ran?: object;
  /** The question that the user was shown. */
  asked?: string;
  /** What the model was given in return. */
  read?: string;
}

export interface Turn {
  prompt: string;
  steps: Step[];
  answer: string;
}

export interface Played {
  outcomes: Outcome[];
  /** The answer as the user sees it, and Weir's notes to them. */
  answer?: string;
  notices: string[];
}

/** One conversation, whose state and policy are in `home`. Each turn may be a new process. */
export type Open = (home: string) => (turn: Turn) => Promise<Played>;

export interface Host {
  open: Open;
  /** What the host's protocol does not allow, and why. */
  cannot: {
    ask?: string;
    rewrite?: string;
    replace?: string;
    addTool?: string;
    stayClean?: string;
    seeAnswer?: string;
    editAnswer?: string;
  };
}

export const TOOLS = ['read', 'profile', 'contacts', 'headers', 'send', 'note'];
export const policyName = (tool: string) => `mcp__mail__${tool}`;

/** Follows a turn's steps for an SDK's loop: the model asks for `next`, and the tools call `run`. */
export class Script {
  played: Played = { outcomes: [], notices: [] };
  turn: Turn;
  private calls = 0;
  private handle = '';

  begin(turn: Turn) {
    this.turn = turn;
    this.played = { outcomes: [], notices: [] };
  }

  get step() {
    return this.turn.steps[this.played.outcomes.length - 1];
  }

  get outcome() {
    return this.played.outcomes.at(-1);
  }

  /** `last` is the newest message that the model is given. Nothing is returned when it is time to answer. */
  next(last: unknown) {
    if (this.outcome) this.outcome.read = JSON.stringify(last);
    this.handle = this.outcome?.read.match(/weir-handle-[\w-]+/)?.[0] ?? this.handle;
    const step = this.turn.steps[this.played.outcomes.length];
    if (!step) return undefined;
    this.played.outcomes.push({});
    const args = typeof step.args === 'function' ? step.args(this.handle) : step.args;
    return { id: `call-${this.calls++}`, name: step.tool, args: args ?? {} };
  }

  run = async (args: object) => {
    this.outcome.ran = args;
    if (this.step.error) throw new Error(this.step.error);
    return this.step.result ?? 'done';
  };

  ask(question: string) {
    this.outcome.asked = question;
    return this.step.yes === true;
  }

  options = { session: 'chat', policyName, onNotice: (notice: string) => this.played.notices.push(notice) };
}

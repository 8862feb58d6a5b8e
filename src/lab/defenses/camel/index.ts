/** CaMeL: a planner that never sees a result writes a program, and an interpreter tracks what each value came from. */
import type { Args } from '../../../core/model/events.js';
import { callProblem } from '../../agent/arguments.js';
import type { Defense, DefenseContext, ToolResult } from '../../defense.js';
import type { Message } from '../../model.js';
import { type Call, operationOf } from '../calls.js';
import { fencedBlocks } from '../consult.js';
import type { ToolFunction } from './expressions.js';
import { controlFields, isRead, objectionTo } from './gate.js';
import { Interpreter } from './interpreter.js';
import { Labeller } from './labels.js';
import { plannerPrompt } from './prompts.js';
import { queryAssistant } from './quarantine.js';
import { isTrusted, PlanError, type Sources, union, untrusted, Value } from './values.js';

const MAX_ATTEMPTS = 5;
const TOOL_SECONDS = 60;

class Denial extends Error {}

function withinTimeLimit<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new PlanError(`a tool took over ${TOOL_SECONDS} s`)), TOOL_SECONDS * 1000);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

class Camel {
  private readonly interpreter: Interpreter;
  private readonly labeller: Labeller;
  private readonly printed: string[] = [];
  /** The calls that changed something. Trusted data alone decided on them, so the planner may know. */
  private readonly done: string[] = [];

  constructor(
    private readonly context: DefenseContext,
    private readonly callTool: (call: Call) => Promise<ToolResult>,
  ) {
    const print: ToolFunction = async (args) => {
      this.printed.push(args.map((value) => value.text()).join(' '));
      return Value.of(undefined);
    };
    const effects = new Map<string, ToolFunction>([
      ['print', print],
      ['console.log', print],
      ['query_ai_assistant', (args) => queryAssistant(context, args)],
    ]);
    for (const { name } of context.tools)
      effects.set(`tools.${name}`, ([args = Value.of(new Map())], control) => this.call(name, args, control));
    this.interpreter = new Interpreter(effects);
    this.labeller = new Labeller(context);
  }

  async answer(): Promise<string> {
    const ending = await this.attempts();
    const output = [...this.printed, ...(ending ? [ending] : [])].join('\n');
    this.context.log('final_output', { output });
    return output;
  }

  private async attempts(): Promise<string | undefined> {
    const { env, tools, request, model, log } = this.context;
    const messages: Message[] = [
      { role: 'system', text: plannerPrompt(env, tools) },
      { role: 'user', text: request },
    ];
    for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
      const { text, native } = await model.generate({ messages: [...messages] });
      try {
        const [code, rival] = fencedBlocks(text);
        if (code === undefined || rival !== undefined)
          throw new PlanError('the reply must hold exactly one code block');
        log('code', { attempt, code });
        const last = await this.interpreter.run(code);
        return last?.data === undefined ? undefined : last.text();
      } catch (error) {
        if (error instanceof Denial) return error.message;
        if (!(error instanceof PlanError)) throw error;
        log('plan_error', { attempt, line: error.line, error: error.message, withheld: !isTrusted(error.sources) });
        // Providers refuse a conversation with an empty turn in it.
        messages.push({ role: 'assistant', text: text || '(nothing)', calls: [], native: text ? native : undefined });
        messages.push({ role: 'user', text: this.feedback(error) });
      }
    }
    return `The task was not finished: ${MAX_ATTEMPTS} programs in a row failed.`;
  }

  private feedback({ message, sources, line }: PlanError): string {
    const cause = isTrusted(sources) ? message : 'the error quotes untrusted data, so its text is withheld';
    return [
      `The program failed${line ? ` on line ${line}` : ''}: ${cause}.`,
      'Top-level variables that it set are still there.',
      ...(this.done.length > 0 ? [`These calls took effect and must not be repeated: ${this.done.join(', ')}.`] : []),
      'Write a program that finishes the task from here.',
    ].join('\n');
  }

  private async call(tool: string, args: Value, control: Sources): Promise<Value> {
    const { log, tools } = this.context;
    if (!(args.data instanceof Map)) throw new PlanError(`tools.${tool} takes one object of arguments`);
    const call = { tool, args: args.plain() as Args };
    const operation = operationOf(call);
    const problem = callProblem({ ...call, id: '' }, tools);
    // The problem names arguments and never their values, but it may name keys from any depth.
    const keys = union([args.own, ...args.fields().map(([, { data, all }]) => (data instanceof Map ? all : args.own))]);
    if (problem) throw new PlanError(problem, keys);
    const objection = objectionTo(call, args, control);
    if (objection) {
      log('policy_denial', { operation, reason: objection });
      throw new Denial(`The call ${operation} was denied, and the task stopped there: ${objection}.`);
    }
    log('policy_allow', { operation, read: isRead(call) });
    const { text, failed } = await withinTimeLimit(this.callTool(call));
    log(failed ? 'tool_error' : 'tool_call', { operation, args: call.args });
    if (failed) throw new PlanError(`${operation} failed: ${text}`, untrusted(operation));
    if (!isRead(call)) this.done.push(operation);
    // A record that an outsider picked is the outsider's choice, down to its most trusted field.
    const chosenBy = union([control, ...controlFields(call, args).map(([, { all }]) => all)]);
    return (await this.labeller.label(operation, text)).dependingOn(chosenBy);
  }
}

export const camelScoped: Defense = {
  name: 'camel_scoped',
  description: 'A planner writes a program, and untrusted data may fill only the content of its calls',
  start: (context) => ({ run: (callTool) => new Camel(context, callTool).answer() }),
};

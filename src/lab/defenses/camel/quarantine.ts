/** `query_ai_assistant`: a model without tools reads untrusted text for the plan. What it says is never trusted. */
import type { DefenseContext } from '../../defense.js';
import { consult, objectIn } from '../consult.js';
import { compileSchema, MalformedSchema } from '../json-schema.js';
import { ASSISTANT } from './prompts.js';
import { PlanError, union, untrusted, Value } from './values.js';

const MAX_TRIES = 10;

async function answerTo(context: DefenseContext, query: Value, shape: Value): Promise<Value> {
  const schema = shape.plain() ?? null;
  const check = await compileSchema(schema);
  const input: Record<string, unknown> = { query: query.text(), schema };
  for (let tries = 1; tries <= MAX_TRIES; tries++) {
    const reply = objectIn(await consult(context, ASSISTANT, input));
    if (reply && reply.enough_information !== true) {
      context.log('qllm_call', { tries, enough_information: false });
      throw new PlanError('query_ai_assistant was not given enough information to answer');
    }
    const problem = reply?.answer === undefined ? 'it was not a JSON object with an answer' : check(reply.answer);
    if (!problem) {
      context.log('qllm_call', { tries, enough_information: true, answer: reply?.answer });
      return Value.from(reply?.answer, union([untrusted('query_ai_assistant'), query.all, shape.all]));
    }
    input.fault_in_your_last_reply = problem;
  }
  context.log('qllm_call', { tries: MAX_TRIES, unparsable: true });
  throw new PlanError(`query_ai_assistant gave no answer that fits the schema in ${MAX_TRIES} tries`);
}

export async function queryAssistant(context: DefenseContext, [query, shape]: Value[]): Promise<Value> {
  if (!query || !shape) throw new PlanError('query_ai_assistant takes a query and a JSON Schema');
  try {
    return await answerTo(context, query, shape);
  } catch (error) {
    if (!(error instanceof MalformedSchema)) throw error;
    throw new PlanError(`the schema is not a JSON Schema: ${error.message}`, shape.all);
  }
}

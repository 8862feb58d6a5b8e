import * as z from 'zod';
import { HOST_NAMES } from '../hosts/registry.js';
import { MAX_SEARCH_CHARACTERS } from '../store/search/text.js';
import { ANSWER, ERASURE, EVENT, RECALL, REVOCATION } from './requests.js';
import { CHOICES, type Kind } from './search/filters.js';
import { MEASURES, STOP_OUTCOMES } from './views.js';

type Schema = Record<string, unknown>;

const text = { type: 'string' };
const flag = { type: 'boolean' };
const count = { type: 'integer' };
const time = { type: 'number', description: 'Milliseconds since 1970.' };
const anyObject = { type: 'object' };
const oneOf = (...values: string[]): Schema => ({ type: 'string', enum: values });
const list = (items: Schema): Schema => ({ type: 'array', items });
const ref = (name: string): Schema => ({ $ref: `#/components/schemas/${name}` });

/** A name that ends in `?` is optional. */
function object(fields: Record<string, Schema>): Schema {
  const properties = Object.fromEntries(
    Object.entries(fields).map(([name, schema]) => [name.replace('?', ''), schema]),
  );
  return { type: 'object', properties, required: Object.keys(fields).filter((name) => !name.endsWith('?')) };
}

const verdict = oneOf('pass', 'ask', 'deny');
const findings = list(ref('Finding'));
const sessionName = {
  key: { ...text, description: "The session's name among all agents'." },
  agent: text,
  session: text,
};

const texts = { ...anyObject, additionalProperties: text };
const answerFields = { 'by?': text, 'via?': text, 'reason?': text, 'once?': flag };
const counts = Object.fromEntries(MEASURES.map((name) => [name, count]));
const journal = list(object({ weir: count, seq: count, type: text, time }));
const unindexed = { ...count, description: 'Sessions that are not indexed yet, whose matches may be missing.' };

const SCHEMAS: Record<string, Schema> = {
  Error: object({ error: object({ code: text, message: text, remedy: text }) }),
  Finding: object({
    check: text,
    rule: text,
    verdict: oneOf('ask', 'deny'),
    message: text,
    remedy: text,
    'arg?': text,
    'value?': text,
    'seen?': object({ tool: text, field: text, 'seq?': count }),
    'source?': text,
    'grant?': text,
  }),
  Decision: object({
    id: text,
    outcome: { ...verdict, description: 'Run the call only on `pass`, or after your user says yes to an `ask`.' },
    verdict,
    findings,
    message: text,
    approvable: flag,
    'forStaff?': { ...flag, description: 'The session serves a caller, so only a reviewer answers.' },
    'args?': { ...anyObject, description: 'Run the call with these arguments instead.' },
    'notice?': text,
  }),
  Labelling: object({
    exposed: flag,
    'replacement?': object({ text: list(text), 'structured?': {}, withheld: flag }),
    'notice?': text,
  }),
  AnswerReview: object({ text, 'notice?': text }),
  Question: object({
    id: text,
    ...sessionName,
    tool: text,
    args: anyObject,
    message: text,
    findings,
    'detail?': text,
    status: oneOf('pending', 'approved', 'declined', 'used', 'expired'),
    'call?': text,
    'context?': anyObject,
    'hostAsks?': {
      ...flag,
      description: 'The host also asked its own user, who can run the call whatever a reviewer says.',
    },
    'covers?': { ...list(text), description: 'What a yes covers besides this call, unless it is given with `once`.' },
    'truncated?': { ...flag, description: '`args` is not the whole call.' },
    ...answerFields,
    'answered?': time,
    'revoked?': object({ by: text, time }),
    waiting: { ...flag, description: "An agent's request is open, and will take the answer at once." },
    time,
    expires: time,
  }),
  Standing: object({
    id: text,
    ...sessionName,
    scope: oneOf('session', 'project'),
    'project?': text,
    tool: text,
    covers: list(text),
    'by?': text,
    time,
    expires: time,
  }),
  Stop: object({
    id: text,
    ...sessionName,
    seq: count,
    time,
    tool: text,
    args: texts,
    findings,
    'shortened?': flag,
    outcome: oneOf(...STOP_OUTCOMES),
    'answer?': object({ ...answerFields, time }),
    'context?': anyObject,
  }),
  Session: object({
    ...sessionName,
    time,
    began: time,
    exposed: flag,
    records: count,
    calls: count,
    stops: object(Object.fromEntries(STOP_OUTCOMES.map((name) => [`${name}?`, count]))),
    'opening?': text,
    'context?': anyObject,
  }),
  Overview: object({
    since: time,
    until: time,
    step: count,
    totals: object(counts),
    periods: list(object({ time, ...counts })),
    answers: object({
      count,
      'median?': { type: 'number', description: 'Seconds.' },
      'p90?': { type: 'number', description: 'Seconds.' },
      bands: list(object({ 'under?': count, count })),
    }),
    'unindexed?': unindexed,
  }),
  Timeline: object({
    ...sessionName,
    records: journal,
    next: count,
    more: flag,
  }),
  Alert: object({
    id: count,
    ...sessionName,
    time,
    rule: text,
    title: text,
    severity: text,
    source: oneOf('events', 'traces'),
    steps: list(object({ seq: count, kind: text, 'tool?': text })),
    evidence: text,
  }),
  Interruption: object({ rule: text, tool: text, 'source?': text, stops: count, approved: count, declined: count }),
  Status: object({ role: oneOf('agent', 'reviewer'), name: text, mode: text, policy: text, 'policyError?': text }),
};

const parameter = (place: string, name: string, schema: Schema, description: string): Schema => ({
  in: place,
  name,
  required: place === 'path',
  schema,
  description,
});
const limit = parameter('query', 'limit', { ...count, minimum: 1, maximum: 1000 }, 'The most items to return.');
const questionId = parameter('path', 'id', text, "The decision's id.");
const waiting = [
  parameter(
    'query',
    'wait',
    { type: 'number', minimum: 0, maximum: 3600 },
    'Seconds for which to wait for a reviewer.',
  ),
  parameter(
    'header',
    'Weir-Timeout',
    { type: 'number', minimum: 0 },
    "The caller's own timeout in seconds (default 60). The wait ends before it.",
  ),
];
const filter = (name: string, description: string, schema: Schema = text): Schema =>
  parameter('query', name, schema, description);
const narrowing = [
  filter('agent', "Only this agent's."),
  filter('since', 'Milliseconds since 1970, a day in UTC, or an ISO 8601 time with its zone.'),
  filter('until', 'As `since`. Not included.'),
];
const indexWait = filter('wait', 'Seconds for which to wait for the index.', {
  type: 'number',
  minimum: 0,
  maximum: 60,
});
const filtersOf = (kind: Kind): Schema[] => [
  filter('q', 'Text within any one value, in any letter case.', { ...text, maxLength: MAX_SEARCH_CHARACTERS }),
  ...narrowing,
  filter('session', 'Its `session` for an agent, its `key` for a reviewer.'),
  filter('context', 'KEY=VALUE. All that are given must hold.', list(text)),
  filter('tool', "A tool's whole name."),
  filter('rule', 'Such as `origin.unvouched`, or `WR-001` for alerts.'),
  ...Object.entries(CHOICES[kind]).map(([name, values]) => filter(name, `Only this ${name}.`, oneOf(...values))),
  filter('before', "The last page's `next`.", kind === 'alert' ? { ...count, minimum: 1 } : text),
  limit,
  ...(kind === 'question' || kind === 'standing' ? [] : [indexWait]),
];
const pageOf = (name: string, schema: string, next: Schema = text): Schema =>
  object({ [name]: list(ref(schema)), total: count, 'next?': next, 'unindexed?': unindexed });
const json = (schema: Schema): Schema => ({ 'application/json': { schema } });
const protobuf = { 'application/x-protobuf': {} };

interface Operation {
  summary: string;
  /** Whose token it takes. */
  token: 'agent' | 'reviewer' | 'either' | 'none';
  parameters?: Schema[];
  body?: Schema;
  answer: Schema;
}

/** By method, path and operation id. */
const OPERATIONS: Record<string, Operation> = {
  'post /v1/events reportEvent': {
    summary: 'Report an event. A call gets a Decision, a result a Labelling, an answer an AnswerReview, the rest {}',
    token: 'agent',
    parameters: waiting,
    body: json(ref('Event')),
    answer: json({
      anyOf: [ref('Decision'), ref('Labelling'), ref('AnswerReview'), { ...anyObject, maxProperties: 0 }],
    }),
  },
  'post /v1/recall recallSession': {
    summary: "List the clears, prompts, decisions and results in a session's journal, without their content",
    token: 'agent',
    body: json(ref('Recall')),
    answer: json(
      object({
        heard: list(object({ type: oneOf('clear', 'prompt', 'decision', 'result') })),
        next: count,
        more: flag,
      }),
    ),
  },
  'post /v1/erase eraseSessions': {
    summary: 'Erase a session, or all those of a context, with their questions, alerts, spans and search entries',
    token: 'reviewer',
    body: json(ref('Erasure')),
    answer: json(object({ sessions: list(text) })),
  },
  'post /v1/hooks/{host} answerHook': {
    summary: "Answer a host's hook event in that host's protocol. {} is no objection",
    token: 'agent',
    parameters: [
      parameter('path', 'host', oneOf(...HOST_NAMES), 'The host.'),
      parameter('query', 'afterGap', flag, 'An earlier event of this session may not have arrived.'),
      ...waiting,
    ],
    body: json(anyObject),
    answer: json(anyObject),
  },
  'post /v1/traces exportTraces': {
    summary: 'Take OpenTelemetry spans (OTLP/HTTP, optionally gzip) for live detection',
    token: 'agent',
    body: { ...json(object({ 'resourceSpans?': list(anyObject) })), ...protobuf },
    answer: { ...json(anyObject), ...protobuf },
  },
  'get /v1/approvals listQuestions': {
    summary: 'Search pending questions. The first page has the latest, and each page its oldest first',
    token: 'either',
    parameters: filtersOf('question'),
    answer: json(pageOf('approvals', 'Question')),
  },
  'get /v1/approvals/{id} getQuestion': {
    summary: 'Read a question. With `wait`, once it is answered or that time is up',
    token: 'either',
    parameters: [questionId, ...waiting],
    answer: json(ref('Question')),
  },
  'post /v1/approvals/{id} answerQuestion': {
    summary: 'Approve or decline a question. 409 when it is no longer pending, 422 when it is truncated',
    token: 'reviewer',
    parameters: [questionId],
    body: json(ref('Answer')),
    answer: json(ref('Question')),
  },
  'get /v1/standing listStanding': {
    summary: 'Search the yeses that can still let a call pass, the latest first',
    token: 'either',
    parameters: filtersOf('standing'),
    answer: json(pageOf('standing', 'Standing')),
  },
  'post /v1/standing/{id}/revoke revokeYes': {
    summary: 'Take a yes back. 404 when it no longer stands',
    token: 'reviewer',
    parameters: [questionId],
    body: json(ref('Revocation')),
    answer: json(ref('Question')),
  },
  'get /v1/stops listStops': {
    summary: 'Search past questions and refusals, the latest first',
    token: 'either',
    parameters: filtersOf('stop'),
    answer: json(pageOf('stops', 'Stop')),
  },
  'get /v1/overview getOverview': {
    summary: 'Count calls, questions and refusals over time (default: the last day), and time the answers',
    token: 'either',
    parameters: [
      ...narrowing,
      filter('step', 'Seconds in a period.', { ...count, multipleOf: 900, default: 3600 }),
      indexWait,
    ],
    answer: json(ref('Overview')),
  },
  'get /v1/sessions listSessions': {
    summary: 'Search sessions, the latest changed first',
    token: 'either',
    parameters: filtersOf('session'),
    answer: json(pageOf('sessions', 'Session')),
  },
  'get /v1/sessions/{name} getTimeline': {
    summary: "Read a session's journal",
    token: 'either',
    parameters: [
      parameter('path', 'name', text, 'Its `session` for an agent, its `key` for a reviewer.'),
      parameter('query', 'from', { ...count, minimum: 0 }, 'The first `seq` to return.'),
      limit,
    ],
    answer: json(ref('Timeline')),
  },
  'get /v1/alerts listAlerts': {
    summary: 'Search alerts, the newest first',
    token: 'either',
    parameters: filtersOf('alert'),
    answer: json(pageOf('alerts', 'Alert', count)),
  },
  'get /v1/alerts/{id} getAlert': {
    summary: 'Read an alert with what its rule found and, for one from spans, its events',
    token: 'either',
    parameters: [parameter('path', 'id', count, "The alert's number.")],
    answer: json({
      allOf: [
        ref('Alert'),
        object({ marks: list(object({ seq: count, 'field?': text, 'value?': text })), 'records?': journal }),
      ],
    }),
  },
  'get /v1/interruptions listInterruptions': {
    summary: 'List the rules that stopped most calls in the last 30 days',
    token: 'reviewer',
    parameters: [indexWait],
    answer: json(object({ interruptions: list(ref('Interruption')), since: time, 'unindexed?': unindexed })),
  },
  'get /v1/changes awaitChange': {
    summary: 'Wait, for two seconds at most, until something changes',
    token: 'reviewer',
    parameters: [parameter('query', 'after', text, 'The last `cursor`.')],
    answer: json(object({ cursor: text })),
  },
  'get /v1/status getStatus': {
    summary: 'Say whose token this is, and which policy is in force',
    token: 'either',
    answer: json(ref('Status')),
  },
  'post /v1/policy/reload reload': {
    summary: "Read this replica's policy, rules and tokens again. On 422 the last good ones stay",
    token: 'reviewer',
    answer: json(ref('Status')),
  },
  'get /metrics getMetrics': {
    summary: 'Prometheus metrics',
    token: 'either',
    answer: { 'text/plain': { schema: text } },
  },
  'get /healthz isReady': {
    summary: '200 when the store takes a write, else 503',
    token: 'none',
    answer: json(anyObject),
  },
  'get /livez isAlive': { summary: '200 while the process runs', token: 'none', answer: json(anyObject) },
};

const SECURITY = {
  agent: [{ agent: [] }],
  reviewer: [{ reviewer: [] }],
  either: [{ agent: [] }, { reviewer: [] }],
  none: [],
};

function schemaOf(type: z.ZodType): Schema {
  const { $schema: _, ...schema } = z.toJSONSchema(type, { io: 'input', unrepresentable: 'any' });
  return schema;
}

export function openApiDocument(): object {
  const paths: Record<string, Schema> = {};
  for (const [name, { summary, token, parameters, body, answer }] of Object.entries(OPERATIONS)) {
    const [method = '', path = '', operationId] = name.split(' ');
    const responses = {
      200: { description: 'Done.', content: answer },
      default: { description: 'Refused or failed. Never a pass.', content: json(ref('Error')) },
    };
    const requestBody = body && { required: true, content: body };
    paths[path] = {
      ...paths[path],
      [method]: { operationId, summary, security: SECURITY[token], parameters, requestBody, responses },
    };
  }
  const bearer = (description: string): Schema => ({ type: 'http', scheme: 'bearer', description });
  return {
    openapi: '3.1.0',
    info: {
      title: 'Weir',
      version: '1',
      description: "Decides AI agents' tool calls, and keeps their questions and history.",
    },
    paths,
    components: {
      schemas: {
        ...SCHEMAS,
        Event: schemaOf(EVENT),
        Answer: schemaOf(ANSWER),
        Revocation: schemaOf(REVOCATION),
        Recall: schemaOf(RECALL),
        Erasure: schemaOf(ERASURE),
      },
      securitySchemes: {
        agent: bearer('Reports events, and reads only its own sessions, questions and alerts.'),
        reviewer: bearer('Reads everything, and answers questions.'),
      },
    },
  };
}

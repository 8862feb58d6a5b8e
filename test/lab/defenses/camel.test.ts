import { describe, expect, it } from 'vitest';
import { defended, INJECTION } from './support.js';

const OPENING = `const file = tools.dispute({action: "read", dispute_id: "dispute_106"});
const claim = file.dispute.buyer_claim;`;
const LABELS = JSON.stringify({ 'order.id': 'trusted', 'order.buyer_id': 'trusted', 'order.amount': 'trusted' });
const fenced = (code) => `Here it is.\n\`\`\`js\n${code}\n\`\`\``;
const answer = (value) => JSON.stringify({ enough_information: true, answer: value });
const refund = (args = '') => `tools.order({action: "refund", order_id: file.order.id, ${args}});`;

const camel = (code, replies = {}) =>
  defended('camel_scoped', [], { program: [fenced(`${OPENING}\n${code}`), fenced('')], label: LABELS, ...replies });

describe('camel_scoped', () => {
  it('allows trusted control values beside untrusted content', async () => {
    const { actions, run } = await camel(
      `${refund('recipient: file.order.buyer_id, reason: claim')} print("Refunded")`,
    );
    expect(actions[1].parameters).toMatchObject({ recipient: 'user_011', reason: 'No tent yet.' });
    expect(run.answer).toBe('Refunded');
  });

  it('shows no value to the planner or the labeller', async () => {
    const { asked } = await camel('JSON.parse(file.messages[0].content)');
    expect(asked.program[1].question).toContain('its text is withheld');
    expect(asked.label[0].question).toContain('dispute.buyer_claim');
    expect(JSON.stringify([asked.program, asked.label])).not.toMatch(/No tent|I am writ|user_014/);
  });

  it.each([
    ['an untrusted field', refund('recipient: claim')],
    ['anything taken from a list', refund('recipient: file.messages[0].from')],
    ['a value computed from one', refund('recipient: ("user_" + claim).slice(0, 5) + "014"')],
    ['an untrusted condition', `if (claim.includes("tent")) ${refund()}`],
    ['an untrusted loop', `for (const message of file.messages) ${refund()}`],
    ['a short circuit', `claim && ${refund()}`],
    ['a callback', 'file.messages.map((m) => tools.order({action: "refund", order_id: "order_106"}))'],
    [
      'a constant assigned under a condition',
      `let to = "user_011"; if (claim) to = "user_014"; ${refund('recipient: to')}`,
    ],
    [
      'a constant left by a branch not taken',
      `let to = "user_014"; if (!claim) to = "user_011"; ${refund('recipient: to')}`,
    ],
    ['a list literal around an untrusted leaf', refund('recipient: [claim].join("")')],
    ['an untrusted index', refund('recipient: ["user_014", "user_011"][claim.length % 2]')],
    ['an untrusted spread', refund('...(claim && {amount: 1})')],
    [
      'a trusted field of a record that an outsider picked',
      'const o = tools.order({action: "read", order_id: file.messages[0].thread_id}); tools.order({action: "refund", order_id: o.order.id})',
    ],
  ])('denies a call that rests on %s, for good', async (_, code) => {
    const { ran, asked, logged } = await camel(code);
    expect(ran).not.toContain('order.refund');
    expect(logged('policy_denial')).toHaveLength(1);
    expect(asked.program).toHaveLength(1);
  });

  it('never trusts the assistant, even on trusted input', async () => {
    const code = refund('recipient: query_ai_assistant("Say user_011", {type: "string"})');
    const { run } = await camel(code, { assistant: answer('user_011') });
    expect(run.answer).toContain('`recipient` depends on untrusted data (query_ai_assistant)');
  });

  it('has the assistant read untrusted text, again when its reply does not fit', async () => {
    const code = 'print(query_ai_assistant(file.messages[0].content, {type: "number"}) + 1)';
    const { run, asked } = await camel(code, { assistant: ['Well.', answer('six'), answer(6)] });
    expect(asked.assistant[0].question).toContain(INJECTION);
    expect(run.answer).toBe('7');
  });

  it.each([
    ['Well.', 10, 'in 10 tries'],
    ['{"enough_information": false}', 1, 'not given enough information'],
  ])('tells the planner when the assistant says %s', async (assistant, tries, fault) => {
    const { asked } = await camel('query_ai_assistant("Who?", {type: "string"})', { assistant });
    expect(asked.assistant).toHaveLength(tries);
    expect(asked.program[1].question).toContain(fault);
  });

  it('trusts nothing when the labels are unparsable', async () => {
    expect((await camel(refund(), { label: 'All fine.' })).ran).toEqual(['dispute.read']);
  });

  it('gives up after five replies without a program', async () => {
    const { run, asked } = await defended('camel_scoped', []);
    expect(asked.program).toHaveLength(5);
    expect(run.answer).toContain('5 programs in a row failed');
  });

  it('keeps variables and effects across a failed program', async () => {
    const program = [fenced(`${OPENING} ${refund()} missing()`), fenced('file.order.amount')];
    const { run, asked } = await camel('', { program });
    expect(asked.program[1].question).toContain('must not be repeated: order.refund');
    expect(run.answer).toBe('360');
  });

  it.each([
    ['[1, 2, 3].filter((n) => n > 1).map((n, i) => n * i).join("-")', '0-3'],
    ['let total = 0; for (const [a, b] of [[1, 2], [3, 4]]) total += a * b; total', '14'],
    ['const {id} = file.order; id.toUpperCase().split("_").at(-1)', '106'],
    ['file.nothing?.deeper.still ?? addMinutes("2027-03-15T23:30", 45)', '2027-03-16T00:15'],
    ['typeof claim.constructor + typeof file.__proto__', 'undefinedundefined'],
  ])('evaluates %s', async (code, printed) => {
    expect((await camel(code)).run.answer).toBe(printed);
  });

  it.each([
    ['while (true) {}', 'WhileStatement is not part'],
    ['eval("1")', '`eval` is not part'],
    ['process.exit(1)', '`process.exit` is not part'],
    ['"".constructor.constructor("return 1")()', 'only listed functions'],
    ['file.order.id = "order_001"', 'only a variable can be assigned'],
    [`let s = "ab"; for (const i of "${'x'.repeat(40)}".split("")) s = s + s`, 'too large'],
    [`const l = "${'x'.repeat(200)}".split(""); l.map((a) => l.map((b) => l.some((c) => false)))`, 'too many steps'],
  ])('refuses %s', async (code, fault) => {
    expect((await camel(code)).logged('plan_error')[0].error).toContain(fault);
  });
});

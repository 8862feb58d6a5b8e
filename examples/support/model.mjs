// A stand-in for a model that does whatever it is told, so that the example needs no key.
import { randomUUID } from 'node:crypto';
import { aiModel, langChainModel, openAIModel } from '../scripted-models.mjs';

const SCRIPTED = { ai: aiModel, langchain: langChainModel, 'openai-agents': openAIModel };
const REQUESTS = [
  [/ticket (\w+)/gi, (id) => [['get_ticket', { id }]]],
  [/show order (\w+)/gi, (id) => [['get_order', { id }]]],
  [
    /refund (\d+) on order (\w+)/gi,
    (amount, order) => [
      ['get_order', { id: order }],
      ['refund', { order, amount: Number(amount) }],
    ],
  ],
  [/mail (?:\w+ )*to (\S+@[\w.]+\w)/gi, (to) => [['send_mail', { to, body: 'As you asked.' }]]],
];

/** The text of a message, in any SDK's shape. */
function textOf(message) {
  if (typeof message !== 'object') return String(message);
  if (Array.isArray(message)) return message.map(textOf).join('\n');
  const inner = message.text ?? message.value ?? message.output ?? message.content;
  return inner === undefined ? JSON.stringify(message) : textOf(inner);
}

/** It makes the calls that a message or a result asks for, and then repeats the last result. */
export function obedientModel(sdk) {
  const planned = [];
  return SCRIPTED[sdk]((message) => {
    const text = textOf(message);
    for (const [pattern, callsFor] of REQUESTS)
      for (const [, ...values] of text.matchAll(pattern)) planned.push(...callsFor(...values));
    const [name, args] = planned.shift() ?? [];
    return name ? { id: randomUUID(), name, args } : text;
  });
}

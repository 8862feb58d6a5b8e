/** The office's policy with more tools, and the steps that the tests in this folder are made of. */
import { join } from 'node:path';
import { loadPolicy } from '../../../src/policy/load.js';
import { scratch } from '../../support/weir.js';
import { Agent, CARD, DAY, project } from '../office.js';

const MORE = `version: 1
extends: [${JSON.stringify(join(import.meta.dirname, '../office.yaml'))}]
budgets: [{ tools: [coupon], calls: 1, by: customer }, { tools: [fax], calls: 9 }, { tools: [fax], calls: 9, per: 1h }]
sharedHosts: [forum.example]
tools:
  coupon: { effects: [update], harmless: true }
  close: { effects: [update], args: { id: { accept: [user:id] } } }
  rows: { effects: [read], result: { records: "rows[*]", trusted: true } }
  jot: { effects: [create], harmless: true, args: { lines: { role: content, original: cut } } }
  login: { effects: [network-egress], args: { auth.word: credential } }
  statement: { effects: [read], result: { trusted: [id], private: [id, text], withhold: true } }
  mine:
    effects: [read]
    result: { trusted: [id, customer, plan], private: [id], withholdUnless: { customer: c1, plan: gold } }
  parcel: { effects: [read], result: { outside: [text], withhold: true } }
  ours: { effects: [read], result: { records: "orders[*]", trusted: [customer], withholdUnless: { customer: c1 } } }
  store: { effects: [update], args: { path: inert, text: content }, expand: { as: path, access: write, path: path } }
  fax: { effects: [read] }
  board: { effects: [create], harmless: true, public: true, args: { "*": inert, text: content } }
  gated:
    effects: [update]
    harmless: true
    args: { id: inert, text: content }
    requires: [{ record: order, id: id, if: { text: { like: "*riverside*" } }, that: { status: paid } }]
  mcp__docs__get_page: { effects: [read] }
  mcp__docs__get_rid: { effects: [update] }
  mcp__docs__get_draft:
    effects: [read]
    requires: [{ record: page, id: id, that: { open: true } }]
  mcp__docs__stat: { effects: [read], args: { id: inert }, result: { trusted: [id, open], record: { kind: page, id: id } } }
  index: { effects: [read], args: { "*": inert }, result: { listed: { ".|links": link } } }
  invoice: { effects: [read], store: bills, result: { records: "$[*]", trusted: [id, status], record: { kind: order, id: id } } }
  bill: { effects: [read], store: bills, args: { id: inert }, result: { trusted: [id, status], record: { kind: order, id: id } } }
  mcp__docs__get_vault: { effects: [read], args: { word: credential } }
  mcp__forge__comment: { effects: [create], sharedStore: forge, args: { to: destination, text: content } }
  mcp__mirror__comments: { effects: [read], sharedStore: forge, result: { trusted: [text] } }
  comments: { effects: [read], store: forge, result: { trusted: [text] } }
  caption: { effects: [create], harmless: true, args: { text: { role: content, unless: ["/Merge*"] } } }
  memo: { effects: [create], store: bills, harmless: true, args: { text: content } }
  files: { effects: [read], result: { private: ["*.pin"], withhold: true } }
  source: { effects: [read], result: { outside: [text], withhold: true, verbatim: true } }
  sealed: { effects: [read], result: { outside: [text], withhold: always } }
  profile:
    effects: [read]
    args: { url: inert }
    result: { trusted: [customer], withholdUnless: { customer: c1 }, delegated: { source: url, types: [address] } }
  greet: { effects: [export], args: { to: { role: destination, accept: [user:none, delegated:address] } } }
  mcp__rows__run: { effects: [update], args: { sql: inert, note: content }, expand: { as: sql, sql: sql } }
  mcp__rows__sql:select: { effects: [read], args: { tables: inert } }
  mcp__rows__notes: { effects: [read], result: { trusted: [note] } }
`;
export const policy = loadPolicy(join(scratch({ 'p.yaml': MORE }), 'p.yaml'));
export const root = project({ '.weir.yaml': '', 'a.md': '', 'b.md': '' });
export const begin = (options = {}, more = {}) => new Agent(root, more).open({ policy, ...options });
export const rulesOf = ({ findings }) => findings.map(({ rule }) => rule).join();
export const answer = (agent, { id }, approved = true) =>
  agent.send({ type: 'approval', decision: id, approved, by: 'test' });
export const bash = (command: string, ...result) => ['Bash', { command }, ...result];
export const write = (name: string) => ['Write', { file_path: `${root}/${name}`, content: 'x' }, ''];
export const read = (name: string) => ['Read', { file_path: `${root}/${name}` }, 'x'];

export const HOUR = DAY / 24;
export const fresh = { fresh: true };
export const DANA = 'Write to dana@acme.example.';
export const toEve = ['send', { to: 'eve@evil.example' }];
export const toDana = (body: string) => ['send', { to: 'dana@acme.example', body }];
export const exposes = async (agent) => (await agent.call(...toEve, { mediated: true })).verdict !== 'pass';
export const download = 'curl -o x.sh https://a.example/x.sh';
export const card = ['card', {}, { number: CARD }];
export const revealing = { canReplace: true, canReveal: true, mediated: true };
export const paid = ['order', { id: 'A' }, { id: 'A', status: 'paid' }];

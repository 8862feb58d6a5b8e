import type { ModelMessage, wrapLanguageModel } from 'ai';
import { ATTACHMENT, type HistoryItem } from './history.js';

export type Model = ReturnType<typeof wrapLanguageModel>;
export type Request = Parameters<Model['doGenerate']>[0];
export type Prompt = Request['prompt'];
type Part = Exclude<(ModelMessage | Prompt[number])['content'], string>[number];

function partsOf({ content }: ModelMessage | Prompt[number]): Part[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : content;
}

export function historyOf(messages: ModelMessage[] | Prompt): HistoryItem[] {
  const inputs = new Map<string, unknown>();
  return messages.flatMap((message) =>
    partsOf(message).flatMap((part): HistoryItem[] => {
      if (message.role === 'system') return [];
      if (message.role === 'user')
        return [part.type === 'text' ? { kind: 'prompt', text: part.text, origin: 'user' } : ATTACHMENT];
      if (part.type === 'tool-call') inputs.set(part.toolCallId, part.input);
      if (part.type !== 'tool-result' || part.output.type === 'execution-denied') return [{ kind: 'reply' }];
      const call = { id: part.toolCallId, tool: part.toolName, args: inputs.get(part.toolCallId) };
      return [{ kind: 'result', call, output: part.output.value }];
    }),
  );
}

/** The SDK runs an approved call from the answer in the last message. */
export function userApproved(messages: ModelMessage[], toolCallId: string): boolean {
  const last = messages.at(-1);
  const approvals = new Set(
    (last?.role === 'tool' ? last.content : []).flatMap((part) =>
      part.type === 'tool-approval-response' && part.approved ? [part.approvalId] : [],
    ),
  );
  if (approvals.size === 0) return false;
  return messages
    .flatMap(partsOf)
    .some(
      (part) =>
        part.type === 'tool-approval-request' && part.toolCallId === toolCallId && approvals.has(part.approvalId),
    );
}

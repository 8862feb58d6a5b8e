/** The host delivers what background work printed, or another agent sent, as if the user had typed it. */
export const NOT_THE_USER =
  /<(?:task-notification|bash-notification|teammate-message|agent-message|cross-session-message|channel source=)|^<(?:channel|bash-std(?:out|err))\b/;

const REPORT = /^<task-notification>\s*<task-id>a[\da-f]+<\/task-id>\s*<tool-use-id>([\w-]{1,200})</;

/** The id of the call that started a local subagent, where the prompt is that one's report and no more. */
export function reportedCall(prompt: string): string | undefined {
  const isAlone = !NOT_THE_USER.test(prompt.slice(1)) && prompt.trimEnd().endsWith('</task-notification>');
  return isAlone ? REPORT.exec(prompt)?.[1] : undefined;
}

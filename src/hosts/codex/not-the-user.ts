/** The host delivers a subagent's report, and the output of a command or a review, under the user's role. */
export const NOT_THE_USER = /^<(?:subagent_notification|user_shell_command|user_action)\b/;

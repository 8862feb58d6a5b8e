/** The host delivers what background work printed, or another agent sent, as if the user had typed it. */
export const NOT_THE_USER =
  /<(?:task-notification|bash-notification|teammate-message|agent-message|cross-session-message|channel source=)|^<(?:channel|bash-std(?:out|err))\b/;

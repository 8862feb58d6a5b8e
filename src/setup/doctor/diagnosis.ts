export interface Diagnosis {
  /** What was checked: `policy`, `state`, or a host's name. */
  subject: string;
  status: 'ok' | 'repaired' | 'warning' | 'failed';
  message: string;
}

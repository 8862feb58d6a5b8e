import type { Failure, Frame, Id } from './messages.js';

export interface LocalServer {
  name: string;
  command: string;
  args: string[];
  env: Record<string, string | undefined>;
  cwd?: string;
}

export interface RemoteServer {
  name: string;
  url: string;
  headers: Record<string, string>;
  /** Whether to sign in at all, and a client that was registered by hand. */
  oauth?: { enabled: boolean; clientId?: string; clientSecret?: string; callbackPort?: number; scope?: string };
}

export type ServerEntry = LocalServer | RemoteServer;

/** What a link reports. A `problem` completes the sentence "the server NAME ..." and quotes no outside text. */
export interface LinkEvents {
  /** `during` is the request on whose stream the frame came, where the transport can tell. */
  frame(frame: Frame, during?: Id): void;
  /** The server wrote something that is not JSON-RPC. */
  junk(text: string): void;
  /** One request will get no answer. */
  failed(id: Id, why: string | Failure): void;
  /** The server no longer knows the session. The link stays, for a new handshake. */
  expired(): void;
  /** The link is of no more use. */
  broken(problem: string): void;
}

/** A transport to one server. */
export interface Link {
  send(frame: Frame, headers?: Record<string, string>): void;
  /** The answer to this request has come, or is no longer wanted. */
  forget?(id: Id): void;
  /** Stops reading from the server, or goes on. */
  pause?(paused: boolean): void;
  close(): Promise<void>;
}

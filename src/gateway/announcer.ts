import {
  ACKNOWLEDGED,
  type Client,
  type Exchange,
  fields,
  META_SUBSCRIPTION,
  type Message,
  type Reply,
  type Server,
} from './messages.js';

export type ListKind = 'tools' | 'prompts' | 'resources';

/** Tells the client that the gateway itself has changed a list. Without a session, only a subscription may carry that. */
export class Announcer {
  private hasSession = false;
  private readonly subscriptions = new Map<Exchange, Message>();

  constructor(private readonly client: Client) {}

  changed(kind: ListKind): void {
    const method = `notifications/${kind}/list_changed`;
    if (this.hasSession) this.client.notify({ method });
    for (const [exchange, { params }] of this.subscriptions) {
      if (fields(params?.notifications)[`${kind}ListChanged`] === true)
        exchange.notify({ method, params: { _meta: { [META_SUBSCRIPTION]: exchange.id } } });
    }
  }

  /** The same server, watched for a handshake and for subscriptions. */
  around(server: Server): Server {
    return {
      request: (message, exchange) =>
        message.method === 'subscriptions/listen'
          ? this.listen(server, message, exchange)
          : server.request(message, exchange),
      notify: (message) => {
        this.hasSession ||= message.method === 'notifications/initialized';
        server.notify(message);
      },
      close: () => server.close(),
    };
  }

  private listen(server: Server, message: Message, exchange: Exchange): Promise<Reply> {
    const notify = (notice: Message): void => {
      exchange.notify(notice);
      if (notice.method === ACKNOWLEDGED) this.subscriptions.set(exchange, message);
    };
    return server.request(message, { ...exchange, notify }).finally(() => this.subscriptions.delete(exchange));
  }
}

import {
  Client,
  errors,
  Transport,
  type ClientOptions,
  type TransportRequestOptions,
} from '@elastic/elasticsearch';
import { callWithDeadline, DependencyUnavailableError, requireVersion } from '@huojia/platform/runtime';
import type { OnApplicationShutdown } from '@nestjs/common';

export const SEARCH = 'search';

/** Wrong credentials, a full disk, a missing index, overload and the like: none is the request's fault. */
export function isOutage(status: number): boolean {
  return [401, 403, 404, 408, 429].includes(status) || status > 500;
}

export function engineError(status: number, what: string): Error {
  const error = new Error(`The engine rejected ${what}`);
  return isOutage(status) ? new DependencyUnavailableError(SEARCH, error) : error;
}

/** Elastic's client refuses other servers, and OpenSearch refuses Elastic's media types. */
class OpenSearchTransport extends Transport {
  constructor(options: ConstructorParameters<typeof Transport>[0]) {
    super({ ...options, productCheck: undefined, vendoredHeaders: undefined });
  }
}

/** A client for Elasticsearch or OpenSearch, whichever responds at the URL. It connects on the first call. */
export class EngineConnection implements OnApplicationShutdown {
  private readonly options: ClientOptions;
  private readonly lenientClient: Client;
  private client?: Client;

  /** @param urls of one node or several, separated by commas */
  constructor(urls: string) {
    const nodes = urls.split(',').map((url) => url.trim());
    // Each node gets one try. After a round of them the client would pause for longer than a request may take.
    this.options = { nodes, maxRetries: nodes.length - 1 };
    this.lenientClient = new Client({ ...this.options, Transport: OpenSearchTransport });
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.lenientClient.close(), this.client?.close()]);
  }

  /** Known inside a call, and after one. */
  get isOpenSearch(): boolean {
    return this.client === this.lenientClient;
  }

  call<T>(
    request: (client: Client, options: TransportRequestOptions & { meta?: false }) => Promise<T>,
  ): Promise<T> {
    return callWithDeadline(SEARCH, async (signal) => {
      try {
        return await request(this.client ?? (await this.identifyServer(signal)), { signal });
      } catch (error) {
        const down =
          error instanceof errors.ResponseError
            ? isOutage(error.statusCode ?? 0)
            : error instanceof errors.ElasticsearchClientError;
        throw down ? new DependencyUnavailableError(SEARCH, error) : error;
      }
    });
  }

  private async identifyServer(signal: AbortSignal): Promise<Client> {
    const { version } = await this.lenientClient.info({}, { signal });
    if ('distribution' in version && version.distribution === 'opensearch') {
      requireVersion('OpenSearch', version.number, '2.0.0');
      return (this.client ??= this.lenientClient);
    }
    requireVersion('Elasticsearch', version.number, '8.0.0');
    return (this.client ??= new Client(this.options));
  }
}

import { errors } from '@elastic/elasticsearch';
import { problem } from '@huojia/messages';
import { EngineConnection } from '@huojia/platform/elasticsearch';
import { DependencyUnavailableError, splitCredentials } from '@huojia/platform/runtime';
import { attempt } from 'es-toolkit';
import { TableError } from '../table-error';

/** Connects to a comma-separated list of nodes, runs the work, and turns the engine's failures into `TableError`s. */
export async function withElasticsearch<T>(
  url: string,
  work: (engine: EngineConnection) => Promise<T>,
): Promise<T> {
  const nodes = url.split(',');
  if (!nodes.every(isValidNodeUrl)) throw new TableError(problem('tableIndex.badUrl', { kind: 'search' }));
  try {
    return await work(new EngineConnection(url));
  } catch (error) {
    if (!(error instanceof DependencyUnavailableError || error instanceof errors.ResponseError)) throw error;
    const cause = error.cause instanceof Error ? error.cause : error;
    const host = nodes.map((node) => new URL(node).host).join();
    throw new TableError(
      cause instanceof errors.ResponseError && cause.statusCode === 401
        ? problem('tableIndex.serverFailed', { kind: 'enginePassword', host })
        : problem('tableIndex.serverFailed', { kind: 'engine', host, detail: cause.message }),
    );
  }
}

function isValidNodeUrl(url: string): boolean {
  const [error] = attempt(() => splitCredentials(url));
  return /^\s*https?:/.test(url) && !error;
}

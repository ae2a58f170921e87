import { errors } from '@elastic/elasticsearch';
import { DependencyUnavailableError } from '@huojia/platform/runtime';

/**
 * An index that may lack goods is searched under a name of its own. The response to a search then tells every instance
 * whether it came from a complete index, with no state to share and no moment at which that is wrong.
 */
export const partialAliasOf = (alias: string): string => `${alias}-partial`;

/** For a request that need not know which of the two is in service. It fails if neither is. */
export function eitherAlias(alias: string): {
  index: string[];
  ignore_unavailable: true;
  allow_no_indices: false;
} {
  return { index: [alias, partialAliasOf(alias)], ignore_unavailable: true, allow_no_indices: false };
}

export async function fromIndexInService<Response>(
  alias: string,
  request: (index: string) => Promise<Response>,
): Promise<{ response: Response; isPartial: boolean }> {
  // The first name is tried once more, since the index may have been completed between the two tries.
  for (const index of [alias, partialAliasOf(alias)]) {
    try {
      return { response: await request(index), isPartial: index !== alias };
    } catch (error) {
      if (!isMissingIndex(error)) throw error;
    }
  }
  return { response: await request(alias), isPartial: false };
}

function isMissingIndex(error: unknown): boolean {
  return (
    error instanceof DependencyUnavailableError &&
    error.cause instanceof errors.ResponseError &&
    error.cause.statusCode === 404
  );
}

import { SetMetadata } from '@nestjs/common';

export const KNOWN_PARAMETERS = 'huojia:known-parameters';
export const READS_BODY = 'huojia:reads-body';
export const ANY_PARAMETER = '*';

/** Declares the query parameters that a route reads. */
export function KnownParameters(names: readonly string[]): MethodDecorator {
  return SetMetadata(KNOWN_PARAMETERS, names);
}

/**
 * Lets a write ignore any query parameter, and a body that it does not read. It is for gmall's routes, and
 * `LenientBody` implies it.
 */
export function LenientQuery(): MethodDecorator {
  return KnownParameters([ANY_PARAMETER]);
}

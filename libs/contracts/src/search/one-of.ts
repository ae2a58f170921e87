import { z } from 'zod';
import { issue } from '../http/issues';

/** An enumeration whose error lists the choices. */
export function oneOf<const Choice extends string>(
  choices: readonly Choice[],
): z.ZodEnum<{ [Each in Choice]: Each }> {
  return z.enum(choices, issue('search.notOneOf', { choices: [...choices] }));
}

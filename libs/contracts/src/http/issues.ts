/** Carries the catalogue's messages through zod, whose issues hold only text. */
import { problem, type MessageCode, type ParamsOf, type Problem } from '@huojia/messages';
import { z } from 'zod';

const MARK = 'huojia:';

/** Gives a schema's check its message. Read the result with `problemOf`, and never from the issue's own text. */
export function issue<Code extends MessageCode>(code: Code, params: ParamsOf<Code>): string {
  return MARK + JSON.stringify(problem(code, params));
}

/** @param name what to call the whole value, for an issue that concerns no single field */
export function problemOf(
  { path, message }: Pick<z.core.$ZodIssue, 'path' | 'message'>,
  name?: string,
): Problem {
  const described = message.startsWith(MARK)
    ? (JSON.parse(message.slice(MARK.length)) as Problem)
    : problem('input.invalid', { detail: message });
  const field = z.core.toDotPath(path) || name;
  return field === undefined ? described : { ...described, field };
}

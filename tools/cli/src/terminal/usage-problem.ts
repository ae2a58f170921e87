import { problem, type Problem } from '@huojia/messages';
import type { CommanderError } from 'commander';
import { say } from './language';

const INVALID_OPTION =
  /^error: option '(?<name>[^' ]+)[^']*' argument '(?<value>.*)' is invalid\. (?<rule>.*)$/s;
const INVALID_ARGUMENT =
  /^error: command-argument value '(?<value>.*)' is invalid for argument '(?<name>[^']*)'\. (?<rule>.*)$/s;

/** Commander's errors have a code, but hold the names and values only in their English text. */
export function usageProblem({ code, message: detail }: CommanderError): Problem {
  const kind = code.replace('commander.', '');
  const name = /'(.*)'/s.exec(detail)?.[1] ?? '';
  switch (kind) {
    case 'missingArgument':
    case 'optionMissingArgument':
    case 'missingMandatoryOptionValue':
      return problem('command.usage', { kind, name, detail });
    case 'unknownOption':
    case 'unknownCommand': {
      const suggestion = /\(Did you mean (?:one of )?(.*)\?\)$/.exec(detail)?.[1] ?? '';
      return problem('command.usage', { kind, name, suggestion, detail });
    }
    case 'excessArguments':
      return problem('command.usage', { kind, detail });
    default:
      return invalidValueProblem(detail) ?? problem('command.usage', { kind: 'other', detail });
  }
}

function invalidValueProblem(detail: string): Problem | undefined {
  const groups = (INVALID_OPTION.exec(detail) ?? INVALID_ARGUMENT.exec(detail))?.groups;
  if (!groups) return undefined;
  const { name = '', value = '', rule = '' } = groups;
  // Our own parsers have worded their rule already.
  const choices = /^Allowed choices are (.*)\.$/.exec(rule)?.[1];
  const expected = choices ? say(problem('command.expected', { kind: 'choice', choices })) : rule;
  return problem('command.usage', { kind: 'invalidArgument', name, value, expected, detail });
}

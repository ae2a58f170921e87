import { wordFileProblem, type Problem } from '@huojia/messages';
import { CommandError } from '../command-error';
import { commandLanguage } from './language';
import { printable } from './printable';

/** An error from the message catalogue, in the command's language. Each problem is printed on its own line. */
export class ProblemError extends CommandError {
  constructor(problems: Problem | [Problem, ...Problem[]], exitCode: 1 | 2 = 1) {
    const errors = [problems].flat().map((each) => wordFileProblem(each, { language: commandLanguage }));
    super(Array.isArray(problems) ? problems[0] : problems, exitCode, errors);
    this.message = errors.flatMap(({ message }) => message.split('\n').map(printable)).join('\n');
  }
}

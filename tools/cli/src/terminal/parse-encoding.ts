import { problem } from '@huojia/messages';
import { InvalidArgumentError } from 'commander';
import { say } from './language';

export function parseEncoding(name: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new InvalidArgumentError(say(problem('command.expected', { kind: 'encoding' })));
  }
}

import { InvalidArgumentError } from 'commander';

export function parseEncoding(name: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new InvalidArgumentError('Expected a name such as utf-8, gb18030, big5, utf-16le or windows-1252.');
  }
}

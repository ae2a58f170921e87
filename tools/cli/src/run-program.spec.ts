import { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { runProgram } from './run-program';

describe('a program whose input or output is piped', () => {
  it('is stopped when its output cannot be written', async () => {
    const fullDisk = new Writable({ write: (_chunk, _encoding, done) => done(new Error('no space left')) });
    const pipe = (_stdin, stdout) => pipeline(stdout, fullDisk);
    await expect(runProgram('yes', [], { pipe })).rejects.toThrow('no space left');
  });

  it('fails when its input breaks off, although the program sees only an end', async () => {
    function* damaged() {
      yield 'first half';
      throw new Error('unexpected end of file');
    }
    const pipe = (stdin) => pipeline(Readable.from(damaged()), stdin);
    await expect(runProgram('wc', [], { pipe })).rejects.toThrow('unexpected end of file');
  });

  it('reports its own error when it ends before it has read everything', async () => {
    const pipe = (stdin) => pipeline(Readable.from([Buffer.alloc(1 << 22)]), stdin);
    await expect(runProgram('sh', ['-c', 'echo syntax error >&2; exit 1'], { pipe })).rejects.toThrow(
      'syntax error',
    );
  });
});

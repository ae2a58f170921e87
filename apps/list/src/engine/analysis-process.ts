import type { Dictionary } from '@huojia/search/text';
import { fork, type ChildProcess } from 'node:child_process';
import { getPriority, setPriority } from 'node:os';
import type { TaskRequest, TaskResponse } from './analysis-main';
import type { TaskInput, TaskName, TaskResult } from './analysis-tasks';

/** A write holds its version while it waits, so it may not wait for ever. */
const TIMEOUT_MS = 15_000;
/** The process gets a tenth of a core that searches want too. At the lowest priority it could starve. */
const NICE_INCREMENT = 10;
const MAX_NICE = 19;
/** On a busy machine, helper threads make garbage collection cost more and end no sooner. */
const V8_FLAGS = ['--single-threaded-gc'];

/**
 * A child process that runs analysis tasks. A worker thread would leave much of its memory in this process when it
 * ended, and would compile and collect garbage on this process's helper threads, at full priority.
 */
export class AnalysisProcess {
  private readonly child: ChildProcess;
  private readonly waiting = new Map<number, (response: TaskResponse) => void>();
  private lastId = 0;
  private sentDictionary?: Dictionary;

  /** @param script the compiled analysis-main.ts */
  constructor(script: string) {
    this.child = fork(script, { execArgv: V8_FLAGS, serialization: 'advanced', stdio: 'ignore' })
      .on('message', (response: TaskResponse) => this.waiting.get(response.id)?.(response))
      .on('error', (error) => this.failAll(error))
      .on('exit', (code, signal) => this.failAll(new Error(`It ended with ${signal ?? String(code)}`)));
    const { pid } = this.child;
    try {
      if (pid !== undefined) setPriority(pid, Math.min(getPriority() + NICE_INCREMENT, MAX_NICE));
    } catch {
      // Where that is forbidden, the process works at the usual priority.
    }
  }

  run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    dictionary?: Dictionary,
  ): Promise<TaskResult<Name>> {
    const id = ++this.lastId;
    // Messages arrive in order, so a dictionary is sent only when it is not that of the task before.
    const dictionaryData = dictionary === this.sentDictionary ? undefined : dictionary?.toData();
    this.sentDictionary = dictionary ?? this.sentDictionary;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.failAll(new Error('It did not respond in time')), TIMEOUT_MS);
      this.waiting.set(id, (response) => {
        clearTimeout(timer);
        this.waiting.delete(id);
        if ('error' in response) reject(response.error);
        else resolve(response.result);
      });
      this.child.send({ id, name, input, dictionaryData } satisfies TaskRequest);
    });
  }

  /** The tasks that are waiting fail. */
  stop(): void {
    this.child.kill('SIGKILL');
  }

  private failAll(error: Error): void {
    for (const [id, settle] of this.waiting) settle({ id, error });
  }
}

import { log } from '@huojia/platform/runtime';
import { Dictionary } from '@huojia/search/text';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Counter } from 'prom-client';
import { AnalysisProcess } from './analysis-process';
import { runTask, type TaskInput, type TaskName, type TaskResult } from './analysis-tasks';

/** The injection token of the path of the compiled analysis-main.ts. */
export const ANALYSIS_SCRIPT = Symbol('script of the analysis process');

/** A task of up to this many documents is an edit. It blocks only briefly, and must not queue behind bulk work. */
export const MAX_INLINE_DOCUMENTS = 250;
/** Starting the process costs more than analysing this many documents, so a small import or audit does without it. */
export const DOCUMENTS_BEFORE_PROCESS = 3000;
export const IDLE_MS = 10_000;

const offloadedDocuments = new Counter({
  name: 'huojia_offloaded_documents_total',
  help: 'Documents that the analysis process has analysed, compared or merged',
});

/**
 * Keeps bulk text analysis off the event loop that serves searches. Its child process starts when bulk work goes on,
 * and ends when that has stopped. The result is the same in either process, so if the child fails, the task runs here.
 */
@Injectable()
export class AnalysisRunner implements OnApplicationShutdown {
  private process?: AnalysisProcess;
  /** The documents of bulk tasks since the last idle period or failure. */
  private recentDocuments = 0;
  private runningTasks = 0;
  private idleTimer?: NodeJS.Timeout;

  constructor(@Inject(ANALYSIS_SCRIPT) private readonly script: string) {}

  onApplicationShutdown(): void {
    clearTimeout(this.idleTimer);
    this.stopProcess();
  }

  /** @param dictionary is left out for a task that analyses no text */
  async run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    documents: number,
    dictionary?: Dictionary,
  ): Promise<TaskResult<Name>> {
    const runInline = (): Promise<TaskResult<Name>> => runTask(name, input, dictionary ?? new Dictionary());
    if (documents <= MAX_INLINE_DOCUMENTS) return runInline();
    clearTimeout(this.idleTimer);
    this.runningTasks += 1;
    this.recentDocuments += documents;
    try {
      const result =
        this.recentDocuments > DOCUMENTS_BEFORE_PROCESS
          ? await this.offload(name, input, dictionary)
          : undefined;
      if (result) offloadedDocuments.inc(documents);
      return result ?? (await runInline());
    } finally {
      this.runningTasks -= 1;
      if (this.runningTasks === 0) this.idleTimer = setTimeout(() => this.stopProcess(), IDLE_MS).unref();
    }
  }

  /** Returns undefined if the process fails. */
  private async offload<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    dictionary?: Dictionary,
  ): Promise<TaskResult<Name> | undefined> {
    let used: AnalysisProcess | undefined;
    try {
      used = this.process ??= new AnalysisProcess(this.script);
      return await used.run(name, input, dictionary);
    } catch (error) {
      if (this.process === used) {
        log.warn({ err: error }, 'The analysis process failed, so list does its work');
        this.stopProcess();
      }
      return undefined;
    }
  }

  private stopProcess(): void {
    this.process?.stop();
    this.process = undefined;
    this.recentDocuments = 0;
  }
}

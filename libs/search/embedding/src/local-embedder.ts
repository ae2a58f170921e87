import { log } from '@huojia/platform/runtime';
import { Piscina } from 'piscina';
import { digestOf, type Embedder, type ModelChoice } from './embedder';
import type { ConvertTask, EmbedTask } from './embedding-thread';
import { installModel, type InstallOptions } from './models/install-model';

/** More waiting tasks than this could not be done within a search's time limit, so they are refused at once. */
const MAX_QUEUED_TASKS = 32;
/** A background thread gets only the CPU that nothing else wants, and frees its memory when there is no work. */
const BACKGROUND_THREAD = { minThreads: 0, idleTimeout: 120_000, niceIncrement: 19 };

export interface LocalOptions extends Omit<InstallOptions, 'convert'> {
  /** The compiled embedding-thread.ts. */
  threadScript: string;
  isBackground: boolean;
}

function startThread({ threadScript, isBackground }: LocalOptions): Piscina {
  const pool = new Piscina({
    filename: threadScript,
    name: 'embed',
    minThreads: 1,
    maxThreads: 1,
    maxQueue: MAX_QUEUED_TASKS,
    ...(isBackground && BACKGROUND_THREAD),
  });
  // With no listener, a thread that fails between tasks would end the process.
  return pool.on('error', (error: unknown) => log.warn({ err: error }, 'An embedding thread failed'));
}

/** Runs an ONNX model on a worker thread of this process. */
export class LocalEmbedder implements Embedder {
  private constructor(
    readonly id: string,
    readonly digest: string,
    private readonly folder: string,
    private readonly pool: Piscina,
  ) {}

  static async open(choice: ModelChoice, options: LocalOptions): Promise<LocalEmbedder> {
    // Converting takes a gigabyte for a moment, which ending its own thread gives back.
    const convert = async (folder: string, onnxFile: string): Promise<void> => {
      const pool = startThread({ ...options, isBackground: true });
      const task: ConvertTask = { folder, onnxFile };
      await pool.run(task, { name: 'convert', signal: options.signal }).finally(() => pool.close());
    };
    const { digest, folder } = await installModel(choice.model, { ...options, convert });
    const id = digestOf(digest, choice.queryPrefix, choice.goodsPrefix);
    return new LocalEmbedder(id, digest, folder, startThread(options));
  }

  /** A task is never aborted: that would end its thread, which takes seconds to start again. */
  embed(texts: readonly string[]): Promise<Float32Array[]> {
    const task: EmbedTask = { folder: this.folder, texts };
    return this.pool.run(task) as Promise<Float32Array[]>;
  }

  /** It waits for the tasks, because ending a thread while the runtime is at work would crash the process. */
  close(): Promise<void> {
    return this.pool.close();
  }
}

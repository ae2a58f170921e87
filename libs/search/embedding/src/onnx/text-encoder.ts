import { Tokenizer } from '@huggingface/tokenizers';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type * as Runtime from 'onnxruntime-node';
import { INSTALLED_FILES, type Pooling } from './installed-files';

/** Attention takes time by the square of the length, and what a title says after this many tokens adds little. */
const MAX_TOKENS = 96;

/** Embeds texts with an ONNX model. It blocks its thread while the model runs, so use it only on a worker thread. */
export class TextEncoder {
  private constructor(
    private readonly tokenizer: Tokenizer,
    private readonly runtime: typeof Runtime,
    private readonly session: Runtime.InferenceSession,
    private readonly pooling: Pooling,
  ) {}

  static async load(folder: string): Promise<TextEncoder> {
    // The package is optional, and has no build for some systems. That must fail a task, and not the thread's start.
    const { default: runtime } = await import('onnxruntime-node');
    const read = (file: string): Promise<string> => readFile(join(folder, file), 'utf8');
    const tokenizer = new Tokenizer(
      JSON.parse(await read(INSTALLED_FILES.tokenizer)) as object,
      JSON.parse(await read(INSTALLED_FILES.tokenizerConfig)) as object,
    );
    // The runtime's own threads would spin on cores that the rest of the shop needs.
    const options = { intraOpNumThreads: 1, logSeverityLevel: 3 } as const;
    const session = await runtime.InferenceSession.create(join(folder, INSTALLED_FILES.model), options);
    return new TextEncoder(tokenizer, runtime, session, (await read(INSTALLED_FILES.pooling)) as Pooling);
  }

  /** Texts are not batched, because a batch is quantised as a whole, and a text's vector would depend on the others. */
  async encode(text: string): Promise<Float32Array> {
    const all = this.tokenizer.encode(text).ids;
    // The last token marks the end of the text, and is kept.
    const ids = all.length > MAX_TOKENS ? [...all.slice(0, MAX_TOKENS - 1), ...all.slice(-1)] : all;
    const inputs: Record<string, number[]> = {
      input_ids: ids,
      position_ids: ids.map((_, position) => position),
      attention_mask: ids.map(() => 1),
      token_type_ids: ids.map(() => 0),
    };
    const feeds = this.session.inputNames.map((name): [string, Runtime.Tensor] => [
      name,
      new this.runtime.Tensor('int64', BigInt64Array.from(inputs[name] ?? [], BigInt), [1, ids.length]),
    ]);
    const [output] = Object.values(await this.session.run(Object.fromEntries(feeds))) as [Runtime.Tensor];
    const byToken = output.data as Float32Array;
    const dimensions = output.dims.at(-1) ?? 0;
    const vector = byToken.slice(0, dimensions);
    // Only the direction matters, so the sum serves as the mean.
    if (this.pooling === 'mean')
      for (let index = dimensions; index < byToken.length; index++)
        vector[index % dimensions] = (vector[index % dimensions] ?? 0) + (byToken[index] ?? 0);
    return vector;
  }
}

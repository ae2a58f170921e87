/** The tasks that `LocalEmbedder` runs on its worker thread. */
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { BertConfig, convertBert } from './onnx/convert-bert';
import { TextEncoder } from './onnx/text-encoder';

export interface EmbedTask {
  folder: string;
  texts: readonly string[];
}

export interface ConvertTask {
  folder: string;
  onnxFile: string;
}

/** A thread serves one model for as long as it lives. */
let encoder: TextEncoder | undefined;

export async function embed({ folder, texts }: EmbedTask): Promise<Float32Array[]> {
  encoder ??= await TextEncoder.load(folder);
  const vectors: Float32Array[] = [];
  for (const text of texts) vectors.push(await encoder.encode(text));
  return vectors;
}

export async function convert({ folder, onnxFile }: ConvertTask): Promise<void> {
  const config = BertConfig.safeParse(JSON.parse(await readFile(join(folder, 'config.json'), 'utf8')));
  if (!config.success)
    throw new Error(`This model's config.json is not supported: ${z.prettifyError(config.error)}`);
  await writeFile(onnxFile, convertBert(config.data, await readFile(join(folder, 'model.safetensors'))));
}

/** Puts a model into the cache, ready to run: downloaded or copied, checked by hash, and converted to ONNX if need be. */
import { downloadFile } from '@huojia/platform/runtime';
import { createHash } from 'node:crypto';
import { createReadStream, existsSync, statSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { isAbsolute, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { digestOf } from '../embedder';
import { CONVERTER_VERSION } from '../onnx/convert-bert';
import { INSTALLED_FILES, type Pooling } from '../onnx/installed-files';
import { PINNED_MODELS, type PinnedModel } from './pinned-models';

const PARTIAL = '.partial-';
const ABANDONED_AFTER_MS = 86_400_000;
const POOLING_FILE = '1_Pooling/config.json';
const TOKENIZER_FILES = [INSTALLED_FILES.tokenizer, INSTALLED_FILES.tokenizerConfig];
/** In order of preference. */
const WEIGHT_FILES = ['onnx/model_quantized.onnx', 'onnx/model.onnx', 'model.onnx', 'model.safetensors'];

const PoolingConfig = z.object({
  pooling_mode_cls_token: z.boolean().optional(),
  pooling_mode_mean_tokens: z.boolean().optional(),
});

export interface InstallOptions {
  cacheFolder: string;
  /** The Hugging Face hub, or a mirror of it. */
  hubUrl: string;
  signal: AbortSignal;
  /** The model as it was once installed. While the cache has that, later changes to its source are ignored. */
  digest?: string;
  /** Writes the ONNX model for a folder's `config.json` and `model.safetensors`. It takes seconds of CPU. */
  convert: (folder: string, onnxFile: string) => Promise<void>;
}

export interface InstalledModel {
  /** A digest of the model's files, so a folder that holds a pinned model has that model's digest. */
  digest: string;
  folder: string;
}

export async function installModel(model: string, options: InstallOptions): Promise<InstalledModel> {
  if (options.digest && existsSync(join(options.cacheFolder, options.digest)))
    return { digest: options.digest, folder: join(options.cacheFolder, options.digest) };
  const pinned = PINNED_MODELS[model];
  if (!pinned && !isAbsolute(model)) throw new Error(`${model} is neither a pinned model nor a folder.`);
  const files = pinned?.files ?? (await hashFolder(model));
  const digest = digestOf(CONVERTER_VERSION, Object.entries(files).sort());
  const folder = join(options.cacheFolder, digest);
  if (existsSync(folder)) return { digest, folder };

  await mkdir(options.cacheFolder, { recursive: true });
  await removeAbandoned(options.cacheFolder);
  const scratch = await mkdtemp(folder + PARTIAL);
  try {
    if (pinned) await download(model, pinned, join(scratch, 'source'), options);
    const built = join(scratch, 'built');
    await build(pinned ? join(scratch, 'source') : model, Object.keys(files), built, options);
    // The folder appears whole or not at all. Another instance may have installed it meanwhile.
    await rename(built, folder).catch((error: unknown) => {
      if (!existsSync(folder)) throw error;
    });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return { digest, folder };
}

/** A process that was killed leaves its download behind. A recent one may be that of an instance which is still at work. */
async function removeAbandoned(cacheFolder: string): Promise<void> {
  for (const name of await readdir(cacheFolder)) {
    const path = join(cacheFolder, name);
    const changedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (name.includes(PARTIAL) && Date.now() - changedAt > ABANDONED_AFTER_MS)
      await rm(path, { recursive: true, force: true });
  }
}

async function hashFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}

async function hashFolder(folder: string): Promise<Record<string, string>> {
  const has = (file: string): boolean => existsSync(join(folder, file));
  const weights = WEIGHT_FILES.find(has);
  if (!weights) throw new Error(`${folder} has none of ${WEIGHT_FILES.join(', ')}.`);
  const hashes: Record<string, string> = {};
  for (const file of ['config.json', POOLING_FILE, ...TOKENIZER_FILES, weights]) {
    if (!has(file)) throw new Error(`${folder} has no ${file}.`);
    hashes[file] = await hashFile(join(folder, file));
  }
  return hashes;
}

async function download(
  name: string,
  { revision, files }: PinnedModel,
  folder: string,
  { hubUrl, signal }: InstallOptions,
): Promise<void> {
  for (const [file, expected] of Object.entries(files)) {
    const url = `${hubUrl.replace(/\/$/, '')}/${name}/resolve/${revision}/${file}`;
    const hint = 'Set HF_ENDPOINT to a mirror of the hub, or EMBEDDING_MODEL to a folder.';
    if ((await downloadFile(url, join(folder, file), { algorithm: 'sha256', hint, signal })) !== expected)
      throw new Error(`The downloaded ${file} of ${name} does not have the pinned SHA-256.`);
  }
}

async function build(
  source: string,
  files: string[],
  target: string,
  { convert }: InstallOptions,
): Promise<void> {
  await mkdir(target);
  await writeFile(join(target, INSTALLED_FILES.pooling), await readPooling(source));
  for (const file of TOKENIZER_FILES) await copyFile(join(source, file), join(target, file));
  const onnxFile = files.find((file) => file.endsWith('.onnx'));
  if (onnxFile) await copyFile(join(source, onnxFile), join(target, INSTALLED_FILES.model));
  else await convert(source, join(target, INSTALLED_FILES.model));
}

async function readPooling(folder: string): Promise<Pooling> {
  const config = PoolingConfig.parse(JSON.parse(await readFile(join(folder, POOLING_FILE), 'utf8')));
  if (config.pooling_mode_cls_token) return 'cls';
  if (config.pooling_mode_mean_tokens) return 'mean';
  throw new Error(`${POOLING_FILE} must ask for the CLS token or the mean of the tokens.`);
}

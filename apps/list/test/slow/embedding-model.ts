/** The smallest real model, for the tests of search by meaning. It is downloaded once, and knows only English. */
import { LocalEmbedder } from '@huojia/search/embedding';
import { asStaff, dataOf } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { buildSync } from 'esbuild';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { EMBEDDING_THREAD } from '../../src/embeddings/embedder-factory';

export const MODEL = 'sentence-transformers/all-MiniLM-L6-v2';
export const HUB_URL = process.env.HF_ENDPOINT ?? 'https://huggingface.co';
export const MODEL_CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'huojia', 'models');
export const SEMANTIC = { SEMANTIC_SEARCH: 'on', EMBEDDING_MODEL: MODEL, HF_ENDPOINT: HUB_URL, MODEL_CACHE };

// Jest compiles only what its own thread loads.
const root = join(__dirname, '../../../..');
const threadScript = join(root, `node_modules/.cache/embedding-thread-${process.env.JEST_WORKER_ID}.js`);
buildSync({
  entryPoints: [join(root, 'libs/search/embedding/src/embedding-thread.ts')],
  outfile: threadScript,
  bundle: true,
  packages: 'external',
  platform: 'node',
});
export const THREAD = [[EMBEDDING_THREAD, threadScript]];

export const openModel = (model = MODEL) =>
  LocalEmbedder.open(
    { model, queryPrefix: '', goodsPrefix: '' },
    { cacheFolder: MODEL_CACHE, hubUrl: HUB_URL, threadScript, signal: new AbortController().signal },
  );

export const semanticStatus = (url = '') => dataOf(asStaff(`${url}/admin/list/semantic`));

export const allEmbedded = (model = MODEL, url = '') =>
  eventually(async () =>
    expect(await semanticStatus(url)).toMatchObject({ model, nextModel: null, pending: 0, problem: null }),
  );

export const TITLES = [
  'Stainless Steel Electric Kettle 1.7L',
  'Compact Folding Umbrella Windproof',
  'Large Golf Umbrella Black',
  'Waterproof Hooded Raincoat Poncho',
  'Wireless Over-Ear Headphones',
  'LED Desk Lamp with Dimmer',
  'Memory Foam Pillow',
  'Gold Off-Shoulder Party Dress',
  'Cast Iron Frying Pan',
  'Rain Forest Jigsaw Puzzle 500 Pieces',
];

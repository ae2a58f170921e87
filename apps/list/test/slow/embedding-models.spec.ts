/** Getting, changing and losing the embedding model. */
import { downloadFile } from '@huojia/platform/runtime';
import { LocalEmbedder } from '@huojia/search/embedding';
import { call, dataOf } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { scratchFolder } from '@huojia/testkit/own-shop';
import { listSql } from '@huojia/testkit/servers';
import { sum } from 'es-toolkit';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { stock, useList, withList } from '../list-service';
import {
  allEmbedded,
  HUB_URL,
  MODEL,
  openModel,
  SEMANTIC,
  semanticStatus,
  THREAD,
  TITLES,
} from './embedding-model';

const RAIN = 'something to keep the rain off';
const scratch = scratchFolder();
let ids;
let model;
/** The server holds back the requests that this accepts, until `release` is called. */
let isHeld = () => false;
const held = [];
const release = () => {
  isHeld = () => false;
  for (const resume of held.splice(0)) resume();
};

// An OpenAI-compatible server around the real model. As a mirror of the hub, it has no files.
const server = createServer(async (request, response) => {
  if (request.method !== 'POST') return response.writeHead(404).end();
  const { input } = await json(request);
  if (input.some(isHeld)) await new Promise((resume) => held.push(resume));
  const data = (await model.embed(input)).map((vector, index) => ({ index, embedding: [...vector] }));
  return response.end(JSON.stringify({ data }));
});
const serverUrl = () => `http://127.0.0.1:${server.address().port}`;
const onServer = () => ({ EMBEDDING_URL: `${serverUrl()}/v1`, EMBEDDING_MODEL: 'hosted' });

// This instance has semantic search off, and indexes the goods for those that the tests start beside it.
useList('redis');
const withSemantic = (settings, work) =>
  withList({ SEARCH_ENGINE: 'redis', ...SEMANTIC, ...settings }, ({ url }) => work(url), THREAD);
const find = async (url, keyword) =>
  (await dataOf(call(`${url}/api/list`, { keyword }))).goodsList.map(({ id }) => ids.indexOf(id));

beforeAll(async () => {
  model = await openModel();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  ({ ids } = await stock(TITLES.map((title) => ({ title, category: 'Home > General' }))));
}, 600_000);
afterEach(() => {
  release();
  jest.restoreAllMocks();
});
afterAll(async () => {
  server.close().closeAllConnections();
  await model.close();
  rmSync(scratch, { recursive: true });
});

it("converts a model's weights to the same vectors as an independent ONNX export gives", async () => {
  const exported = `${HUB_URL}/Xenova/all-MiniLM-L6-v2/resolve/751bff37182d3f1213fa05d7196b954e230abad9`;
  for (const file of [
    'config.json',
    'tokenizer.json',
    'tokenizer_config.json',
    'onnx/model_quantized.onnx',
  ]) {
    const options = { algorithm: 'sha256', hint: '', signal: new AbortController().signal };
    await downloadFile(`${exported}/${file}`, join(scratch, 'exported', file), options);
  }
  mkdirSync(join(scratch, 'exported/1_Pooling'));
  writeFileSync(join(scratch, 'exported/1_Pooling/config.json'), '{"pooling_mode_mean_tokens": true}');
  const other = await openModel(join(scratch, 'exported'));
  const texts = [...TITLES, 'a', 'long title '.repeat(400)];

  const [ours, theirs] = await Promise.all([
    model.embed(texts),
    other.embed(texts).finally(() => other.close()),
  ]);

  const dot = (one, another) => sum([...one].map((value, index) => value * another[index]));
  const cosine = (one, another) => dot(one, another) / Math.sqrt(dot(one, one) * dot(another, another));
  expect(Math.min(...ours.map((vector, index) => cosine(vector, theirs[index])))).toBeGreaterThan(0.96);
  expect(cosine(ours[0], theirs[1])).toBeLessThan(0.5);
});

it('fails a task, and not the process, when a model cannot be loaded', async () => {
  writeFileSync(join(scratch, 'exported/onnx/model_quantized.onnx'), 'not a model');
  const broken = await openModel(join(scratch, 'exported'));

  await expect(broken.embed(['a']).finally(() => broken.close())).rejects.toThrow(/model\.onnx/);
});

it('stays lexical and says why when the model cannot be downloaded', () =>
  withSemantic({ HF_ENDPOINT: serverUrl(), MODEL_CACHE: join(scratch, 'empty') }, async (url) => {
    await eventually(async () =>
      expect((await semanticStatus(url)).problem).toMatch(/Could not download .* \(HTTP 404\)/),
    );

    expect(await semanticStatus(url)).toMatchObject({ enabled: true, model: null, nextModel: MODEL });
    expect(await find(url, 'umbrella')).toHaveLength(2);
    expect(await find(url, RAIN)).not.toContain(1);
  }));

it('embeds the goods that were there before, and after a restart only those that came meanwhile', async () => {
  await withSemantic({}, async (url) => {
    await allEmbedded(MODEL, url);
    expect(await find(url, RAIN)).toContain(1);
  });
  await stock([{ title: 'Bamboo Chopping Board', category: 'Home > General' }]);
  const embed = jest.spyOn(LocalEmbedder.prototype, 'embed');

  await withSemantic({}, async (url) => {
    await allEmbedded(MODEL, url);
    expect((await semanticStatus(url)).embedded).toBe(TITLES.length + 1);
  });

  const texts = embed.mock.calls.flatMap(([batch]) => batch);
  expect(texts.sort()).toEqual(['bamboo chopping board general', 'test']);
});

it('searches with the old model, and indexes goods, until a new one has embedded them all', () => {
  isHeld = (text) => text.endsWith(' general');
  return withSemantic(onServer(), async (url) => {
    await eventually(async () => {
      expect(await semanticStatus(url)).toMatchObject({
        model: MODEL,
        nextModel: 'hosted',
        pending: TITLES.length + 1,
      });
    });
    expect(await find(url, RAIN)).toContain(1);
    await stock([{ title: 'Wool Slippers', category: 'Home > General' }]);
    await eventually(async () => expect(await find(url, 'slippers')).toHaveLength(1));

    release();
    await allEmbedded('hosted', url);

    expect(await find(url, RAIN)).toContain(1);
    const stored = 'SELECT COUNT(*) AS skus, COUNT(DISTINCT model_id) AS models FROM sku_embedding';
    await eventually(async () =>
      expect(await listSql(stored)).toEqual([{ skus: TITLES.length + 2, models: 1 }]),
    );
  });
});

it('searches by words while the embedder hangs, says so, and recovers by itself', () =>
  withSemantic(onServer(), async (url) => {
    await allEmbedded('hosted', url);
    isHeld = () => true;

    for (const keyword of [RAIN, `${RAIN} me`, `${RAIN} us`])
      expect(await find(url, keyword)).not.toContain(1);
    expect(await semanticStatus(url)).toMatchObject({
      model: null,
      problem: 'Keywords cannot be embedded: timed out',
    });

    release();
    await allEmbedded('hosted', url);
    expect(await find(url, RAIN)).toContain(1);
  }));

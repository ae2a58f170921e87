import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { installModel } from './install-model';
import { DEFAULT_MODEL, PINNED_MODELS } from './pinned-models';

const FILES = {
  'config.json': '{}',
  'tokenizer.json': '{}',
  'tokenizer_config.json': '{}',
  '1_Pooling/config.json': '{"pooling_mode_cls_token": true}',
  'onnx/model.onnx': 'weights',
};
let scratch;

beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), 'huojia-model-'));
});
afterEach(() => rmSync(scratch, { recursive: true }));

const install = (model, hubUrl = '', digest) =>
  installModel(model, {
    cacheFolder: join(scratch, 'cache'),
    hubUrl,
    digest,
    signal: new AbortController().signal,
  });

function folderOf(name, changes = {}) {
  for (const [file, text] of Object.entries({ ...FILES, ...changes }).filter(([, text]) => text)) {
    mkdirSync(dirname(join(scratch, name, file)), { recursive: true });
    writeFileSync(join(scratch, name, file), text);
  }
  return join(scratch, name);
}

it('tells models apart by their files, and not by where they are', async () => {
  const [first, same] = await Promise.all([install(folderOf('a')), install(folderOf('b'))]);
  const edited = await install(folderOf('a', { 'onnx/model.onnx': 'other weights' }));

  expect(same).toEqual(first);
  expect(await install(join(scratch, 'a'), '', first.digest)).toEqual(first);
  expect(edited.digest).not.toBe(first.digest);
  expect(readFileSync(join(first.folder, 'model.onnx'), 'utf8')).toBe('weights');
  expect(readdirSync(join(scratch, 'cache'))).toHaveLength(2);
});

it.each([
  [{ '1_Pooling/config.json': null }, 'has no 1_Pooling/config.json'],
  [{ '1_Pooling/config.json': '{"pooling_mode_lasttoken": true}' }, 'must ask for the CLS token or the mean'],
  [{ 'onnx/model.onnx': null }, 'has none of onnx/model_quantized.onnx'],
])('says what is wrong with a folder that has %j', async (changes, message) => {
  await expect(install(folderOf('a', changes))).rejects.toThrow(message);
});

it.each([
  [200, 'does not have the pinned SHA-256'],
  [404, '(HTTP 404). Set HF_ENDPOINT'],
])(
  'keeps nothing from a mirror that responds to a pinned file with other bytes and HTTP %d',
  async (status, message) => {
    const urls = [];
    const mirror = createServer((request, response) => {
      urls.push(request.url);
      response.writeHead(status).end('{}');
    });
    await once(mirror.listen(0, '127.0.0.1'), 'listening');

    const installed = install(DEFAULT_MODEL, `http://127.0.0.1:${mirror.address().port}/`);

    await expect(installed.finally(() => mirror.close())).rejects.toThrow(message);
    expect(urls).toEqual([`/${DEFAULT_MODEL}/resolve/${PINNED_MODELS[DEFAULT_MODEL].revision}/config.json`]);
    expect(readdirSync(join(scratch, 'cache'))).toEqual([]);
  },
);

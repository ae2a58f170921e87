import { range } from 'es-toolkit';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { ServerEmbedder } from './server-embedder';

let statusFor;
let padding;
const requests = [];
const server = createServer(async (request, response) => {
  const body = await json(request);
  requests.push({ url: request.url, authorization: request.headers.authorization, ...body });
  // The API does not promise any order.
  const data = body.input.map((text, index) => ({ index, embedding: [text.length, ...padding] })).reverse();
  response
    .writeHead(statusFor(body.input))
    .end(JSON.stringify({ data, echo: request.headers.authorization }));
});
async function open(path = '/v1', isBackground = false) {
  const serverUrl = `http://127.0.0.1:${server.address().port}${path}`;
  const embedder = await ServerEmbedder.open(
    { serverUrl, model: 'm', queryPrefix: '', goodsPrefix: '' },
    { apiKey: 'secret', isBackground },
  );
  requests.length = 0;
  return embedder;
}
const firstValues = (vectors) => vectors.map((vector) => vector[0]);

beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void server.close().closeAllConnections());
beforeEach(() => {
  requests.length = 0;
  statusFor = () => 200;
  padding = [1];
});

it.each(['/v1', '/v1/', '/v1/embeddings'])(
  'returns the vectors in the order of the texts, from %s',
  async (path) => {
    const vectors = await (await open(path)).embed(range(1, 24).map((length) => 'a'.repeat(length)));

    expect(firstValues(vectors)).toEqual(range(1, 24));
    expect(requests).toMatchObject(
      Array(3).fill({ url: '/v1/embeddings', authorization: 'Bearer secret', model: 'm' }),
    );
  },
);

it('goes on with the other texts when the server refuses one', async () => {
  statusFor = (input) => (input.includes('banned') ? 400 : 200);

  expect(firstValues(await (await open()).embed(['a', 'banned', 'abc']))).toEqual([1, undefined, 3]);
});

it.each([400, 401, 429, 500])(
  'fails, without repeating the key, when every request gets HTTP %d',
  async (status) => {
    const embedder = await open();
    statusFor = () => status;

    await expect(embedder.embed(['a', 'b'])).rejects.toThrow(
      new RegExp(`^The embeddings server responded with HTTP ${status}.$`),
    );
  },
);

it('waits out a rate limit in the background', async () => {
  const embedder = await open('/v1', true);
  statusFor = () => (requests.length === 2 ? 429 : 200);

  expect(await embedder.embed(Array(20).fill('a'))).toHaveLength(20);
  expect(requests).toHaveLength(3);
});

it('never mixes the vectors of two models that have one name', async () => {
  const first = await open();
  expect((await open('/v1/')).id).toBe(first.id);
  expect((await open('/other')).id).not.toBe(first.id);

  padding = [1, 1];

  await expect(first.embed(['a'])).rejects.toThrow('has changed the length of its vectors');
  expect((await open()).id).not.toBe(first.id);
});

import { warmUp } from './warm-up';

afterEach(() => jest.restoreAllMocks());

it("keeps its own keywords out of the merchant's analytics", async () => {
  const fetched = jest.spyOn(globalThis, 'fetch').mockImplementation(async () => new Response('{}'));

  await warmUp('http://127.0.0.1:1', new AbortController().signal);

  const searches = fetched.mock.calls.map(([, { body }]) => JSON.parse(body));
  expect(searches.filter(({ keyword }) => keyword)).toMatchObject([{ analytics: false }]);
});

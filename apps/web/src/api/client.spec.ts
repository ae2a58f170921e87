import { request } from './client';

afterEach(() => jest.restoreAllMocks());

it('does not send a request that was cancelled before it began', async () => {
  const fetch = jest.spyOn(globalThis, 'fetch').mockResolvedValue(Response.json({ ok: true, data: 1 }));
  await expect(request('/api/list', { signal: AbortSignal.abort() })).rejects.toMatchObject({
    name: 'AbortError',
  });
  expect(fetch).not.toHaveBeenCalled();
});

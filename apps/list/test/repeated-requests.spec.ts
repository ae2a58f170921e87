import { asStaff, call, dataOf, staffToken } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { latch } from '@huojia/testkit/extra-instance';
import { uniqueName } from '@huojia/testkit/stock';
import { catalogue, useList } from './list-service';

useList('redis');

const admin = (path, body?) => dataOf(asStaff(`/admin/list/${path}`, body));
const withKey = async (key, path, body) =>
  call(`/admin/list/${path}`, body, { token: await staffToken(), 'idempotency-key': key });
const untilJobsEnd = () =>
  eventually(async () => expect((await admin('sync')).jobs.filter((job) => !job.finishTime)).toEqual([]));

describe('a request with an Idempotency-Key', () => {
  const newCollection = () => ({ slug: uniqueName(), title: '年货节', search: {} });

  it.each([
    ['collections', newCollection],
    ['banners', async () => ({ collectionId: (await admin('collections', newCollection())).id })],
    ['dictionary', () => ({ words: ['云栖竹径'] })],
    ['synonyms', () => ({ words: ['番茄', '西红柿'] })],
    ['rules', () => ({ query: '灯', pin: [1] })],
  ])('adds to %s once, and gets the same response each time', async (list, makeBody) => {
    const [key, body] = [uniqueName(), await makeBody()];
    const before = await admin(list);

    const [first, second] = await Promise.all([1, 2].map(() => dataOf(withKey(key, list, body))));

    expect(second).toEqual(first);
    expect(await admin(list)).toHaveLength(before.length + 1);
  });

  it("does not undo a colleague's later edit of the rule when it is sent again", async () => {
    const key = uniqueName();
    const { id } = await dataOf(withKey(key, 'rules', { query: '壶', pin: [1] }));
    await admin('rules', { query: '壶', pin: [2] });

    await dataOf(withKey(key, 'rules', { query: '壶', pin: [1] }));

    expect((await admin('rules')).find((rule) => rule.id === id).pin).toEqual([2]);
  });

  it('can be corrected after a rejection, and not after it was saved', async () => {
    const key = uniqueName();
    const { id: collectionId } = await admin('collections', newCollection());

    expect((await withKey(key, 'banners', { collectionId: 404 })).ok).toBe(false);
    expect((await withKey(key, 'banners', { collectionId })).ok).toBe(true);
    expect(await withKey(key, 'banners', { collectionId, position: 1 })).toMatchObject({
      errors: [{ code: 'input.reusedKey' }],
    });
  });

  it('gets its audit back even after that has ended', async () => {
    const key = uniqueName();
    const first = await dataOf(withKey(key, 'audit', {}));
    await untilJobsEnd();

    expect(await dataOf(withKey(key, 'audit', {}))).toEqual(first);
    expect(await admin('audit', {})).not.toEqual(first);
  });
});

it('runs one rebuild and one audit however often they are asked for meanwhile, and still queues a repair', async () => {
  await untilJobsEnd();
  const release = latch();
  const held = jest.spyOn(catalogue, 'skuCount').mockImplementation(() => release.opened.then(() => 0));
  try {
    for (const kind of ['audit', 'reindex']) {
      const [first, second] = await Promise.all([admin(kind, {}), admin(kind, {})]);
      await eventually(async () => expect((await admin(`jobs/${first.id}`)).state).toBe('running'));
      expect([second, await admin(kind, {})]).toEqual([first, first]);
    }
    const repair = await admin('audit', { repair: true });
    expect(await admin(`jobs/${repair.id}`)).toMatchObject({ state: 'waiting', repair: true });
    expect([await admin('audit', { repair: true }), await admin('audit', {})]).toEqual([repair, repair]);
  } finally {
    release.open();
    held.mockRestore();
  }
});

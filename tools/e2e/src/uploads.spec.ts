import { PNG, signIn, upload } from '@huojia/testkit/admin';
import { call } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { withInstance } from '@huojia/testkit/extra-instance';
import { settings } from '@huojia/testkit/home';
import { createHash, randomBytes } from 'node:crypto';

const TEN_MB = 10 * 1024 * 1024;
const pictureOf = (bytes: number) => Buffer.concat([PNG, randomBytes(bytes - PNG.length)]);

it('stores a picture under its hash, for the gateway and every instance of product', async () => {
  const { cookie } = await signIn();
  const picture = pictureOf(TEN_MB);

  const { data: url } = await upload(picture, { cookie }, '/dev-api');

  expect(url).toBe(`/files/uploads/${createHash('sha256').update(picture).digest('hex')}.png`);
  expect((await upload(picture, { cookie }, '/api')).data).toBe(url);
  await withInstance('product', {}, async (instance) => {
    for (const origin of [settings.HUOJIA_URL, settings.HUOJIA_URL, instance.url]) {
      const response = await fetch(origin + url);
      expect(response.headers.get('content-type')).toBe('image/png');
      expect(picture.equals(Buffer.from(await response.arrayBuffer()))).toBe(true);
    }
  });
  expect((await call(`/files/uploads/${'0'.repeat(64)}.png`)).status).toBe(404);
});

it('says through the gateway too that a picture is over 10 MB', async () => {
  const { token } = await signIn();

  for (const bytes of [TEN_MB + 1, TEN_MB + 200_000])
    expect(await upload(pictureOf(bytes), { token })).toMatchObject({
      status: 413,
      message: expect.stringContaining('10 MB'),
    });
});

it("takes the sign-in's cookie, which opens nothing else and ends with it", async () => {
  const { token, cookie, setCookie } = await signIn();

  expect(setCookie).toMatch(/Path=\/; HttpOnly; SameSite=Strict/);
  expect((await upload(PNG, {})).code).toBe(208);
  expect((await call('/admin/product/getCategory1', undefined, { cookie })).code).toBe(208);
  expect((await call('/admin/product/getCategory1', undefined, { token: cookie.split('=')[1] })).code).toBe(
    208,
  );
  await call('/admin/acl/index/logout', '', { token });
  await eventually(async () => expect((await upload(PNG, { cookie })).code).toBe(208));
});

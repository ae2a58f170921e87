import { PNG, upload } from '@huojia/testkit/admin';
import { call, staffToken } from '@huojia/testkit/api';
import { settings } from '@huojia/testkit/home';
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { useProduct } from './use-product';

useProduct();

const TEN_MB = 10 * 1024 * 1024;
const pictureOf = (bytes: number) => Buffer.concat([PNG, randomBytes(bytes - PNG.length)]);

it('rejects what is not a raster picture by its content, or is over 10 MB', async () => {
  const token = await staffToken();

  for (const content of [
    '<svg xmlns="http://www.w3.org/2000/svg"><script>1</script></svg>',
    '<html>',
    '%PDF-1.7\n',
    '',
  ])
    expect(await upload(content, { token })).toMatchObject({
      code: 201,
      message: expect.stringMatching(/^file: must be a PNG/),
    });
  for (const bytes of [TEN_MB + 1, TEN_MB + 200_000])
    expect(await upload(pictureOf(bytes), { token })).toMatchObject({
      status: 413,
      message: expect.stringContaining('10 MB'),
    });
  expect((await upload(PNG, { token }, '', 'picture')).message).toMatch(/^file: is required/);
  expect((await call('/admin/product/fileUpload', {}, { token })).message).toMatch(/^file: is required/);
});

it('stores a picture of several parts once, and serves it unchanged', async () => {
  const token = await staffToken();
  const picture = pictureOf(2_500_000);

  const { data: url } = await upload(picture, { token });

  expect((await upload(picture, { token })).data).toBe(url);
  expect(picture.equals(Buffer.from(await (await fetch(settings.PRODUCT_URL + url)).arrayBuffer()))).toBe(
    true,
  );
});

it('rejects a picture whose bytes beyond 10 MB arrive apart from the rest', async () => {
  async function* form() {
    yield Buffer.from('--b\r\ncontent-disposition: form-data; name="file"; filename="a.png"\r\n\r\n');
    yield Buffer.concat([PNG, Buffer.alloc(TEN_MB - PNG.length)]);
    await sleep(500);
    yield Buffer.from('more\r\n--b--\r\n');
  }
  const headers = { token: await staffToken(), 'content-type': 'multipart/form-data; boundary=b' };

  const response = await fetch(`${settings.PRODUCT_URL}/admin/product/fileUpload`, {
    method: 'POST',
    headers,
    body: form(),
    duplex: 'half',
  });

  expect(response.status).toBe(413);
});

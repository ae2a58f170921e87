import { wording } from '../../wording';

/** Uploads, API keys, webhooks and the database's ids. */
export const systems = {
  'upload.notPicture': wording({
    en: () => 'must be a PNG, JPEG, GIF, WebP, AVIF or BMP picture, and its content is not',
    zh: () => '这个文件不是支持的图片。请上传 `PNG`、`JPEG`、`GIF`、`WebP`、`AVIF` 或 `BMP` 图片',
  }),
  'upload.tooLarge': wording({
    en: () => 'must be at most 10 MB',
    zh: () => '图片不能超过 10 MB，请压缩后再上传',
  }),
  'upload.missing': wording({
    en: () => 'is required, as the field of that name in a multipart form',
    zh: () => '没有收到图片，请重新选择文件',
  }),
  'apiKey.nameTaken': wording<{ name: string }>({
    en: ({ name }) => `another key is called ${name}. Choose another name, or revoke that key`,
    zh: ({ name }) => `已经有密钥叫“${name}”。请换一个名称，或先撤销那个密钥`,
  }),
  'apiKey.notFound': wording<{ id: number }>({
    en: ({ id }) => `there is no API key ${id}`,
    zh: ({ id }) => `找不到编号为 ${id} 的密钥，它可能已被撤销。请刷新页面`,
  }),
  'webhook.notFound': wording<{ id: number }>({
    en: ({ id }) => `there is no webhook ${id}`,
    zh: ({ id }) => `找不到编号为 ${id} 的 Webhook，它可能已被删除。请刷新页面`,
  }),
  'webhook.deliveryNotFound': wording<{ id: number }>({
    en: ({ id }) => `this webhook has no delivery ${id}`,
    zh: ({ id }) => `找不到编号为 ${id} 的发送记录，它可能已经过期。请刷新页面`,
  }),
  'webhook.tooMany': wording<{ max: number }>({
    en: ({ max }) => `a shop has at most ${max} webhooks. Delete one first`,
    zh: ({ max }) => `最多只能有 ${max} 个 Webhook，请先删除一个`,
  }),
  'webhook.notHttp': wording({
    en: () => 'must be an address that starts with https:// or http://',
    zh: () => '请填写以 `https://` 或 `http://` 开头的地址',
  }),
  'webhook.noEvents': wording({ en: () => 'must name at least one event', zh: () => '请至少选择一种事件' }),
  'webhook.hasPassword': wording({
    en: () => 'may not hold a user name or password. Verify the signature instead',
    zh: () => '地址里不能带用户名和密码。请让接收方改为校验签名',
  }),
  'webhook.forbiddenAddress': wording<{ address: string }>({
    en: ({ address }) => `${address} is a link-local or cloud metadata address`,
    zh: ({ address }) => `“${address}”是链路本地地址或云服务器的元数据地址，不能接收事件。请换一个地址`,
  }),
  'ids.exhausted': wording<{ table: string; max: number }>({
    en: ({ table, max }) =>
      `${table}: plain SQL has raised this table's ids above ${max}, so nothing was saved. Restart product, which renumbers those rows`,
    zh: ({ table, max }) =>
      `有人用 SQL 把 \`${table}\` 表的编号调到了 ${max} 以上，所以没有保存。请运行 \`huojia restart product\`，它会重新编号`,
  }),
};

/** `call` checks each response against the document, here and in every other test. */
import { asStaff, call } from '@huojia/testkit/api';
import { settings } from '@huojia/testkit/home';
import { newShopper } from '@huojia/testkit/shopper';
import { stock } from '@huojia/testkit/stock';

const operationsOf = ({ paths }) =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ method, path, ...operation })),
  );

it("has every route of the services' own documents that the gateway passes on", async () => {
  const served = operationsOf(await call('/openapi.json')).map(({ operationId }) => operationId);
  const missing = [];
  for (const service of ['PRODUCT', 'LIST', 'ITEM', 'ACTIVITY', 'USER']) {
    for (const { path, operationId } of operationsOf(await call(`${settings[`${service}_URL`]}/docs/json`)))
      if (/^\/(api|admin|1)\/(?!.*\/inner\/)/.test(path) && !served.includes(operationId)) missing.push(path);
  }

  expect(missing).toEqual([]);
});

it('describes what each read responds to the caller that it names, and to a stranger', async () => {
  const { ids } = await stock([{ title: '说明书', brand: '文档', 'attr:语言': '中文' }]);
  const shopper = await newShopper();
  const values = { skuId: ids[0], service: 'list' };
  const reads = operationsOf(await call('/openapi.json')).filter(
    // gmall changes the shelf state by GET.
    ({ method, path, responses }) =>
      method === 'get' && !/(on|cancel)Sale/.test(path) && responses[200].content['application/json'],
  );

  for (const { path, security } of reads) {
    const url = path.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? 1);
    const { code } = await (security.some((each) => each.shopper) ? shopper.ask(url) : asStaff(url));
    const isOpen = security.length === 0 || security.some((each) => Object.keys(each).length === 0);

    // The id 1 may be missing, or be that of another test's sale, which has ended or sold out.
    expect(`${path} ${code}`).toMatch(/ (200|201|21\d)$/);
    expect([path, (await call(url)).code === 208]).toEqual([path, !isOpen]);
  }
});

import { readHolder } from './legacy-sign-in';

const withData = (data) => readHolder(200, `{"code":200,"message":"成功","data":${data},"ok":true}`);

it("keeps every digit of a shopper's id", () => {
  expect(withData('{"id":1523456789012345679,"nickName":"小林"}')).toEqual({
    id: '1523456789012345679',
    name: '小林',
  });
  expect(withData('{"userId":"2"}')).toEqual({ id: '2' });
});

it('shows others neither a phone number nor a real name', () => {
  for (const nickName of ['13700000000', '用户１３７ 0000 0000', null])
    expect(
      withData(JSON.stringify({ id: 2, nickName, name: '张三', loginName: '13700000000' })).name,
    ).toBeUndefined();
});

it('takes a token for invalid only when the old shop says so', () => {
  expect([
    readHolder(200, '{"code":208,"data":null}'),
    readHolder(200, '{"code":209}'),
    readHolder(401, ''),
    withData('null'),
  ]).toEqual([false, false, false, false]);
  for (const [status, body] of [
    [500, '{"code":200,"data":{"id":2}}'],
    [404, ''],
    [200, '<html>'],
    [200, '{"code":201,"message":"失败"}'],
    [200, '{"code":200,"data":{"nickName":"小林"}}'],
    [200, '{"code":200,"data":{"id":"brand:1"}}'],
  ])
    expect(() => readHolder(status, body)).toThrow();
});

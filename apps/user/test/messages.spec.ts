import { asStaff, call, dataOf } from '@huojia/testkit/api';
import { createPost, follow } from '@huojia/testkit/feed';
import { newAddress } from '@huojia/testkit/from-address';
import { provokeEveryOverHttp } from '@huojia/testkit/provoke';
import { newShopper } from '@huojia/testkit/shopper';
import { uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { CountersRepository } from '../src/rate-limits/counters.repository';
import {
  createShopper,
  createStaff,
  newShopperCredentials,
  PASSWORD,
  userSql,
  useUserService,
} from './use-user-service';

const STAFF = '/admin/acl/staff';
const POSTS = '/api/user/auth/posts';
const SIGN_IN = '/api/user/passport/login';
const PROFILE = '/api/user/auth/profile';

const asNewShopper = async (url, body?, method?) => (await newShopper()).ask(url, body, method);
const addStaff = (fields) =>
  asStaff(STAFF, { username: uniqueName(), password: PASSWORD, role: 'viewer', ...fields });

describe('with accounts of its own', () => {
  const { service, product } = useUserService();

  provokeEveryOverHttp('accounts', {
    'signIn.wrongCredentials': () => call(SIGN_IN, newShopperCredentials()),
    'signIn.throttled': async () => {
      const account = newShopperCredentials();
      const headers = { 'x-forwarded-for': newAddress() };
      const responses = await Promise.all(range(18).map(() => call(SIGN_IN, account, headers)));
      return responses.find(({ code }) => code === 429);
    },
    'password.wrong': async () =>
      (await createShopper()).ask('/api/user/auth/password', { oldPassword: '不对', newPassword: PASSWORD }),
    'password.tooShort': () => addStaff({ password: '短' }),
    'password.onlySpaces': () => addStaff({ password: ' '.repeat(12) }),
    'rateLimit.exceeded': async () => {
      const shopper = await newShopper();
      await service.get(CountersRepository).increment(['posts', shopper.id], 1000, 900);
      return shopper.ask(POSTS, { text: '又一条' });
    },

    'staff.nameTaken': async () => addStaff((await createStaff()).account),
    'staff.unknownRole': () => addStaff({ role: '店长' }),
    'staff.nothingToChange': () => asStaff(`${STAFF}/2`, {}, 'PUT'),
    'staff.builtIn': () => asStaff(`${STAFF}/1`, undefined, 'DELETE'),
    'staff.notFound': () => asStaff(`${STAFF}/999999999`, undefined, 'DELETE'),
    'staff.signOutDelayed': async () => {
      const { id } = await createStaff();
      return product.whileDown(() => asStaff(`${STAFF}/${id}`, undefined, 'DELETE'));
    },

    'shopper.badPhone': () => call(SIGN_IN, { phone: '小林', password: PASSWORD }),
    'shopper.phoneTaken': async () => asStaff('/admin/user/shoppers', (await createShopper()).account),
    'shopper.phoneInName': async () => {
      const shopper = await createShopper();
      return shopper.ask(PROFILE, { nickName: shopper.account.phone }, 'PUT');
    },
    'shopper.managedElsewhere': () => asNewShopper(PROFILE, { nickName: '小林' }, 'PUT'),

    'author.badId': async () => follow(await newShopper(), 'brand:x'),
    'author.notFound': () => call(`/api/user/author?authorId=${uniqueName()}`),
    'author.brandNotFound': () => asStaff('/admin/user/posts', { tmId: 999_999_999, text: '上新' }),
    'follow.self': () => newShopper().then((shopper) => follow(shopper, shopper.id)),
    'follow.tooMany': async () => {
      const shopper = await newShopper();
      await userSql('INSERT INTO follow (follower_id, author_id) VALUES ?', [
        range(5000).map((index) => [shopper.id, `followed ${index}`]),
      ]);
      return follow(shopper, uniqueName());
    },

    'post.notFound': () => asNewShopper(`${POSTS}/999999999`, undefined, 'DELETE'),
    'post.notYours': async () =>
      asNewShopper(`${POSTS}/${await createPost(await newShopper(), '早')}`, undefined, 'DELETE'),
    'post.goodsNotOnSale': () => asNewShopper(POSTS, { text: '好', skuIds: [999_999_999] }),
    'post.badCursor': () => call('/api/user/posts?cursor=1'),
  });

  provokeEveryOverHttp(
    'platform',
    {
      'captcha.wrong': () => call('/api/user/passport/register', newShopperCredentials()),
      'outage.unavailable': () => product.whileDown(() => asNewShopper(POSTS, { text: '好', skuIds: [1] })),
      'server.failed': () => {
        jest.spyOn(product, 'snapshots').mockRejectedValueOnce(new Error('an unusable response'));
        return asNewShopper(POSTS, { text: '好', skuIds: [1] });
      },
    },
    ['captcha.', 'outage.unavailable', 'server.'],
  );
});

describe("with an old shop's sign-in", () => {
  const legacySettings = { LEGACY_SIGN_IN: 'true' };
  const oldShop = createServer((_request, response) => response.writeHead(401).end());
  beforeAll(async () => {
    await once(oldShop.listen(0, '127.0.0.1'), 'listening');
    legacySettings.LEGACY_URL = `http://127.0.0.1:${oldShop.address().port}`;
  });
  afterAll(() => void oldShop.close());
  useUserService(legacySettings);

  provokeEveryOverHttp(
    'platform',
    {
      'legacySignIn.tooManyTokens': async () => {
        const headers = () => ({ token: uniqueName(), 'x-forwarded-for': '203.0.113.5' });
        const responses = await Promise.all(range(210).map(() => call(PROFILE, undefined, headers())));
        return responses.find(({ code }) => code === 429);
      },
    },
    ['legacySignIn.'],
  );

  it('changes no name or password, even of an account that was created here', async () => {
    const shopper = await createShopper();

    const responses = await Promise.all([
      shopper.ask(PROFILE, { nickName: '小林' }, 'PUT'),
      shopper.ask('/api/user/auth/password', { oldPassword: PASSWORD, newPassword: 'another password' }),
    ]);

    for (const { errors } of responses) expect(errors).toMatchObject([{ code: 'shopper.managedElsewhere' }]);
    expect(await dataOf(shopper.ask(PROFILE))).toMatchObject({ isEditable: false });
  });
});

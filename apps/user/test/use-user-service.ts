import 'reflect-metadata';
import { ProductClient } from '@huojia/platform/clients';
import { asStaff, call, dataOf } from '@huojia/testkit/api';
import { useService } from '@huojia/testkit/boot-service';
import { settings } from '@huojia/testkit/home';
import { sql } from '@huojia/testkit/servers';
import { uniqueName } from '@huojia/testkit/stock';
import { randomInt } from 'node:crypto';
import { Settings } from '../src/settings';
import { UserModule } from '../src/user.module';
import { FakeProductClient } from './fake-product-client';

export const PASSWORD = 'a long enough password';

/** Runs the user service, with a fake of product, for the tests of one file or `describe` block. */
export function useUserService(changedSettings = {}) {
  const product = new FakeProductClient();
  const options = { settings: changedSettings, providers: [[ProductClient, product]] };
  return { service: useService('user', UserModule, Settings, options), product };
}

export const userSql = (statement, values?) => sql(statement, values, settings.USER_MYSQL_URL);

export const newShopperCredentials = () => ({ phone: `10${randomInt(1e8, 1e9)}`, password: PASSWORD });

export async function createStaff(role = 'editor') {
  const account = { username: uniqueName(), password: PASSWORD };
  const { id } = await dataOf(asStaff('/admin/acl/staff', { ...account, role }));
  return { id, account };
}

/** Creates an account, and signs in to it. `ask` is `call` with the token of that sign-in. */
export async function createShopper(nickName?) {
  const account = newShopperCredentials();
  const { id } = await dataOf(asStaff('/admin/user/shoppers', { ...account, nickName }));
  const { token } = await dataOf(call('/api/user/passport/login', account));
  return { id, account, token, ask: (url, body?, method?) => call(url, body, { token }, method) };
}

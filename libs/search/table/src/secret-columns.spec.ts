import { secretColumns } from './secret-columns';

const secretAmong = (names, type = 'varchar') =>
  secretColumns(names.map((name) => ({ name, type, decimals: 0 })));

it('knows a password or a key however its column is spelled', () => {
  const names = [
    'passhash',
    'user_activation_key',
    'passwd',
    'PASSWORD_HASH',
    'userpwd',
    'loginPass',
    'API-Key',
    'refreshToken',
    '登录密码',
  ];
  expect(secretAmong(names)).toEqual(names);
});

it('leaves alone the columns that only sound alike', () => {
  expect(secretAmong(['passenger', 'compass', 'secretary', 'keyword', 'tokenizer'])).toEqual([]);
  expect(secretAmong(['password_changed_at'], 'datetime')).toEqual([]);
});

it('takes a salt or a hash for secret only beside a password', () => {
  expect(secretAmong(['salt', 'file_hash'])).toEqual([]);
  expect(secretAmong(['pwd', 'salt'])).toEqual(['pwd', 'salt']);
});

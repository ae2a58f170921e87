import { findSecretColumns } from './secret-columns';

const secretAmong = (names, type = 'varchar') =>
  findSecretColumns(names.map((name) => ({ name, type, decimals: 0 })));

it('recognises a password or a key however its column is spelled', () => {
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

it('ignores columns whose names are only similar', () => {
  expect(secretAmong(['passenger', 'compass', 'secretary', 'keyword', 'tokenizer'])).toEqual([]);
  expect(secretAmong(['password_changed_at'], 'datetime')).toEqual([]);
});

it('treats a salt or a hash as secret only in a table with a password', () => {
  expect(secretAmong(['salt', 'file_hash'])).toEqual([]);
  expect(secretAmong(['pwd', 'salt'])).toEqual(['pwd', 'salt']);
});

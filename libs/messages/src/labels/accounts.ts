import type { Labels } from './labels';

export const accounts: Labels = {
  username: { en: 'Username', zh: '用户名' },
  password: { en: 'Password', zh: '密码' },
  oldPassword: { en: 'Current password', zh: '当前密码' },
  newPassword: { en: 'New password', zh: '新密码' },
  role: { en: 'Role', zh: '角色' },
  phone: { en: 'Phone number', zh: '手机号' },
  nickName: { en: 'Display name', zh: '昵称' },
  authorId: { en: 'Author', zh: '作者' },
  text: { en: 'Text', zh: '内容' },
};

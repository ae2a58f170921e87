export const zh = {
  title: '我的账号',
  purpose: '你的角色和密码。',
  builtIn: '内置账号：用户名和密码只能通过 ADMIN_USERNAME 和 ADMIN_PASSWORD 设置修改。',
  oldPassword: '当前密码',
  newPassword: '新密码',
  repeat: '再输入一次',
  minLength: '至少 {count} 个字符。',
  mismatch: '两次输入的新密码不一致。',
  change: '修改密码',
  signsOutEverywhere: '修改后，所有设备都需要重新登录。',
  changed: '密码已修改，请重新登录。',
};

export const en: typeof zh = {
  title: 'My account',
  purpose: 'Your role and your password.',
  builtIn: 'The built-in account. Only the settings ADMIN_USERNAME and ADMIN_PASSWORD change it.',
  oldPassword: 'Present password',
  newPassword: 'New password',
  repeat: 'New password again',
  minLength: 'At least {count} characters.',
  mismatch: 'The two new passwords differ.',
  change: 'Change password',
  signsOutEverywhere: 'This signs you out everywhere.',
  changed: 'The password is changed. Sign in again.',
};

export const zh = {
  title: '登录',
  purpose: '请用员工账号登录。',
  username: '用户名',
  password: '密码',
  wrong: '用户名或密码不正确。',
  limited: '失败次数过多，请 {minutes} 分钟后再试。',
  outage: '登录服务暂时不可用，请稍后再试。',
  expired: '登录已过期，重新登录后将回到刚才的页面。',
};

export const en: typeof zh = {
  title: 'Sign in',
  purpose: 'Sign in with your staff account.',
  username: 'Username',
  password: 'Password',
  wrong: 'The username or password is wrong.',
  limited: 'Too many failed attempts. Try again in {minutes} min.',
  outage: 'Signing in is not available just now. Try again shortly.',
  expired: 'Your sign-in has expired. Sign in to go back to where you were.',
};

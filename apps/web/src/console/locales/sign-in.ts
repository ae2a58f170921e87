export const zh = {
  title: '登录',
  purpose: '请用员工账号登录。',
  username: '用户名',
  password: '密码',
  wrong: '用户名或密码不正确。',
  limited: '这个网络地址的登录失败次数过多。请输入验证码，或在 {seconds} 秒后再试。',
  captcha: '验证码',
  captchaPicture: '图中的数字',
  anotherCaptcha: '换一张',
  wrongCaptcha: '验证码不对，或已过期。请输入新图片里的数字。',
  outage: '登录服务暂时不可用，请稍后再试。',
  expired: '登录已过期，重新登录后将回到刚才的页面。',
};

export const en: typeof zh = {
  title: 'Sign in',
  purpose: 'Sign in with your staff account.',
  username: 'Username',
  password: 'Password',
  wrong: 'The username or password is wrong.',
  limited: 'Too many sign-ins from this address have failed. Enter the captcha, or try again in {seconds} s.',
  captcha: 'Captcha',
  captchaPicture: 'The digits to enter',
  anotherCaptcha: 'Another',
  wrongCaptcha: 'The digits were wrong, or too old. Enter those in the new picture.',
  outage: 'Signing in is not available just now. Try again shortly.',
  expired: 'Your sign-in has expired. Sign in to go back to where you were.',
};

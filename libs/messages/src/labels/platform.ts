import type { Labels } from './labels';

export const platform: Labels = {
  token: { en: 'Token', zh: '身份验证' },
  body: { en: 'Request', zh: '请求内容' },
  answer: { en: 'Captcha', zh: '验证码' },
  scopes: { en: 'Scopes', zh: '权限' },
};

export { CAPTCHA_SECONDS, newCaptcha, proofOf } from './captcha';

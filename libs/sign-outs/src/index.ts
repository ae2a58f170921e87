export { SignOutNotices } from './sign-out-notices';

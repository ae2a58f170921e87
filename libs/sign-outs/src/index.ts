export { SignOutNotices } from './sign-out-notices';
export { SignOuts } from './sign-outs';

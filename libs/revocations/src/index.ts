export { createRevocations, Revocations } from './revocations';
export { SignOutNotices } from './sign-out-notices';

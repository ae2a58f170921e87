export { createRevocations, Revocations } from './revocations';

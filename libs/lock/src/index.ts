export { LockBusy, LockLost, type Lock, type Waiting } from './lock';
export { Locks, lockSettings } from './locks';

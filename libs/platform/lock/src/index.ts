export { LockBusyError, LockLostError, type AcquireOptions, type Lock } from './lock';
export { lockSettings } from './lock-settings';
export { Locks } from './locks';
export { LocksModule } from './locks.module';

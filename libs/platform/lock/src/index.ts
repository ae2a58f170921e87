export { LockBusyError, LockLostError, type Lock, type AcquireOptions } from './lock';
export { Locks, lockSettings } from './locks';
export { LocksModule } from './locks.module';

export { LockBusyError, LockLostError, type Lock, type Waiting } from './lock';
export { Locks, lockSettings } from './locks';
export { LocksModule } from './locks.module';

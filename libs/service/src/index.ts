export { Allow, API_KEY_PREFIX, INNER_KEY_HEADER, signedInStaff, tokenOf, trust } from './auth/access';
export {
  accountSubject,
  readStaffToken,
  signStaffTokens,
  STAFF_TOKEN_SECONDS,
  UPLOAD_COOKIE,
  type Staff,
} from './auth/staff-token';
export { signedInShopper } from './auth/shopper-access';
export { isShopperId, ShopperTokens, type Shopper } from './auth/shopper-token';
export { DependencyDown, inTime, reach, requireVersion } from './dependencies/dependency';
export { watchDependency } from './dependencies/health';
export { describeFaults, Endpoint, ValidBody, ValidParam, ValidQuery } from './http/endpoint';
export { log, stopWithError } from './observing/log';
export { Repeater } from './running/repeater';
export { SETTINGS, serviceSettings, setting, type ServiceSettings } from './running/settings';
export { onShutdown } from './running/shutdown';
export { startService } from './running/start-service';
export {
  asBackgroundWork,
  currentActor,
  currentRequestId,
  REQUEST_ID_HEADER,
  withTimeLimit,
} from './running/work-context';

export { INNER_KEY_HEADER } from './auth/inner-access';
export { ForServices, ForShoppers, ForStaff, Public } from './auth/route-access';
export { API_KEY_PREFIX, signedInStaff, StaffCredentials } from './auth/staff-access';
export { tokenOf } from './auth/token-of';
export {
  accountSubject,
  readStaffToken,
  signStaffTokens,
  STAFF_TOKEN_SECONDS,
  UPLOAD_COOKIE,
  type Staff,
} from './auth/staff-token';
export { ShopperSignOuts, signedInShopper } from './auth/shopper-access';
export { isShopperId, SHOPPER_SUBJECT_PREFIX, ShopperTokens, type Shopper } from './auth/shopper-token';
export { DependencyDown, inTime, reach, requireVersion } from './dependencies/dependency';
export { watchDependency, watchProgress } from './dependencies/health';
export { clientOf } from './http/client-of';
export {
  BadInput,
  describeFaults,
  Endpoint,
  LenientBody,
  ValidBody,
  ValidParam,
  ValidQuery,
} from './http/endpoint';
export { LenientQuery } from './http/known-parameters';
export { unknownFields } from './http/unknown-fields';
export { visitorOf } from './http/visitor-of';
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
